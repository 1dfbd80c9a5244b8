import { CORE_BASE64 } from './core.generated.ts';
import type { Core } from './core.ts';

type Global = { readonly value: number };
type Views = 'root' | 'moved' | 'weights' | 'cellCosts' | 'samples';
type Exports = Omit<Core, Views | 'name' | 'nodes' | 'depth' | 'setNetwork'> &
  Record<'ROOT' | 'MOVED' | 'WEIGHTS' | 'CELL_COSTS' | 'SAMPLES' | 'NETWORK', Global> &
  Record<'nodes' | 'depth', Global> & { memory: WebAssembly.Memory; prepareNetwork(): void };

export async function createWasmCore(): Promise<Core> {
  const text = atob(CORE_BASE64);
  const binary = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) binary[at] = text.charCodeAt(at);
  const { instance } = await WebAssembly.instantiate(binary);
  const wasm = instance.exports as unknown as Exports;
  // The module takes all its memory as it starts, so views of it stay valid.
  const { buffer } = wasm.memory;
  let network: Int16Array | undefined;
  return {
    ...wasm,
    name: 'wasm',
    root: new Uint8Array(buffer, wasm.ROOT.value),
    moved: new Uint8Array(buffer, wasm.MOVED.value),
    weights: new Int32Array(buffer, wasm.WEIGHTS.value),
    cellCosts: new Int32Array(buffer, wasm.CELL_COSTS.value),
    samples: new Int32Array(buffer, wasm.SAMPLES.value),
    nodes: () => wasm.nodes.value,
    depth: () => wasm.depth.value,
    setNetwork(parameters) {
      if (parameters === network) return;
      network = parameters;
      new Int16Array(buffer, wasm.NETWORK.value).set(parameters);
      wasm.prepareNetwork();
    },
  };
}
