import { CORE_BASE64 } from './core.generated.ts';
import type { Core, Region } from './core.ts';

type Global = { readonly value: number };
type Views = Pick<Core, 'root' | 'moved' | 'tileWeights' | 'cellCosts' | 'samples'>;
type Wrapped = 'name' | 'allocate' | 'useNetwork' | 'nodes' | 'depth' | 'wasStopped';
type Exports = Omit<Core, keyof Views | Wrapped> &
  Record<'ROOT' | 'MOVED' | 'TILE_WEIGHTS' | 'CELL_COSTS' | 'SAMPLES', Global> &
  Record<'nodes' | 'depth' | 'wasStopped', Global> & {
    readonly memory: WebAssembly.Memory;
    reserve(bytes: number): number;
    useNetwork(address: number): void;
  };

interface WasmRegion extends Region {
  readonly address: number;
}

export async function createWasmCore(): Promise<Core> {
  const text = atob(CORE_BASE64);
  const binary = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) binary[at] = text.charCodeAt(at);
  const imports = { limits: { now: (): number => performance.now() } };
  const { instance } = await WebAssembly.instantiate(binary, imports);
  const wasm = instance.exports as unknown as Exports;
  const core: Core = {
    ...wasm,
    ...viewsOf(wasm),
    name: 'wasm',
    allocate(length): WasmRegion {
      const address = wasm.reserve(length);
      // Memory that grows leaves its old views empty.
      Object.assign(core, viewsOf(wasm));
      return { address, bytes: () => new Uint8Array(wasm.memory.buffer, address, length) };
    },
    useNetwork: (network: WasmRegion) => wasm.useNetwork(network.address),
    nodes: () => wasm.nodes.value,
    depth: () => wasm.depth.value,
    wasStopped: () => wasm.wasStopped.value !== 0,
  };
  return core;
}

function viewsOf(wasm: Exports): Views {
  const { buffer } = wasm.memory;
  return {
    root: new Uint8Array(buffer, wasm.ROOT.value),
    moved: new Uint8Array(buffer, wasm.MOVED.value),
    tileWeights: new Int32Array(buffer, wasm.TILE_WEIGHTS.value),
    cellCosts: new Int32Array(buffer, wasm.CELL_COSTS.value),
    samples: new Int32Array(buffer, wasm.SAMPLES.value),
  };
}
