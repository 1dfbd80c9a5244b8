import { fromBase64 } from './base64.ts';
import { CORE_BASE64 } from './core.generated.ts';
import type { Core, Region } from './core.ts';
import { newWasmSimulator } from './wasm-simulator.ts';

type Global = { readonly value: number };
type Views = Pick<
  Core,
  'root' | 'moved' | 'tileWeights' | 'tileWorths' | 'cellCosts' | 'samples' | 'windows'
>;
type Wrapped =
  | 'name'
  | 'allocate'
  | 'newSimulator'
  | 'useNetwork'
  | 'judgeLarge'
  | 'useTable'
  | 'useNextTable'
  | 'useBook'
  | 'nodes'
  | 'depth'
  | 'wasStopped';
type Exports = Omit<Core, keyof Views | Wrapped> &
  Record<'ROOT' | 'MOVED' | 'TILE_WEIGHTS' | 'TILE_WORTHS' | 'CELL_COSTS' | 'SAMPLES', Global> &
  Record<'DESIGN' | 'WINDOWS' | 'nodes' | 'depth' | 'wasStopped', Global> & {
    readonly memory: WebAssembly.Memory;
    reserve(bytes: number): number;
    useNetwork(address: number): void;
    judgeLarge(address: number, playerRow: number): void;
    useTable(address: number, gapOdds: number, builtShare: number): void;
    useNextTable(address: number, entryFloor: number): void;
    useBook(address: number, gapOdds: number): void;
  };

interface WasmRegion extends Region {
  readonly address: number;
}

export async function createWasmCore(): Promise<Core> {
  const imports = { limits: { now: (): number => performance.now() } };
  const { instance } = await WebAssembly.instantiate(fromBase64(CORE_BASE64), imports);
  const wasm = instance.exports as unknown as Exports;
  let inUse: { network: Region; design: Uint8Array } | undefined;
  const core: Core = {
    ...wasm,
    ...viewsOf(wasm),
    name: 'wasm',
    newSimulator: newWasmSimulator,
    allocate(length): WasmRegion {
      const address = wasm.reserve(length);
      // Memory that grows leaves its old views empty.
      Object.assign(core, viewsOf(wasm));
      return { address, bytes: () => new Uint8Array(wasm.memory.buffer, address, length) };
    },
    useNetwork(network: WasmRegion, design) {
      if (network === inUse?.network && design === inUse.design) return;
      inUse = { network, design };
      new Uint8Array(wasm.memory.buffer).set(design, wasm.DESIGN.value);
      wasm.useNetwork(network.address);
    },
    judgeLarge: (network: WasmRegion, playerRow) => wasm.judgeLarge(network.address, playerRow),
    useTable: (table: WasmRegion, ...numbers) => wasm.useTable(table.address, ...numbers),
    useNextTable: (table: WasmRegion, floor) => wasm.useNextTable(table.address, floor),
    useBook: (book: WasmRegion, gapOdds) => wasm.useBook(book.address, gapOdds),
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
    tileWorths: new Float64Array(buffer, wasm.TILE_WORTHS.value, 64),
    cellCosts: new Int32Array(buffer, wasm.CELL_COSTS.value),
    samples: new Int32Array(buffer, wasm.SAMPLES.value),
    windows: new Int32Array(buffer, wasm.WINDOWS.value),
  };
}
