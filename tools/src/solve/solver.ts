import { readFileSync } from 'node:fs';
import { BUILT_CELLS, lanesOf } from '../../../packages/engine/src/evaluators/formation/layouts.ts';

export interface Formation {
  readonly layouts: readonly string[];
  /** The tile to build, which is also the smallest locked one. */
  readonly tile: number;
  readonly fourRate: number;
  /** Free tiles that add up to this much more than the tile, without building it, have failed. */
  readonly spare: number;
}

type Global = { readonly value: number };

/** The exports of `assembly/solve/index.ts`. Values and flows are passed by address. */
interface Exports extends Record<'LANES' | 'BOARD' | 'REACHED' | 'BUILT' | 'FAILED', Global> {
  readonly memory: WebAssembly.Memory;
  reserve(bytes: number): number;
  reserveValues(boards: number): number;
  setFormation(layouts: number, exponent: number, builtCells: number, fourRate: number): void;
  openLayer(layer: number): number;
  rateTiles(layer: number, afterTwo: number, afterFour: number, values: number): void;
  rateMoves(layer: number, moved: number, values: number): void;
  listReached(layer: number, values: number, flows: number, leastFlow: number): number;
  flowOn(layer: number, exponent: number, values: number, flows: number, slip: number): void;
  locate(layer: number, direction: number): number;
}

export interface Solver extends Exports {
  /** By layer, which is the sum of the free tiles in 2s: its number of boards. */
  readonly sizes: readonly number[];
  valuesAt(address: number, layer: number): Uint16Array;
}

export function createSolver(formation: Formation): Solver {
  const { layouts, tile, fourRate } = formation;
  const binary = readFileSync(new URL('../../dist/solve/solver.wasm', import.meta.url));
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(binary))
    .exports as unknown as Exports;
  new Uint8Array(wasm.memory.buffer).set(layouts.flatMap(lanesOf), wasm.LANES.value);
  const builtCells = BUILT_CELLS.reduce((bits, cell) => bits | (1 << cell), 0);
  wasm.setFormation(layouts.length, Math.log2(tile), builtCells, fourRate);
  const sizes = Array.from(
    { length: lastLayer(formation) + 3 },
    (_, layer) => wasm.openLayer(layer) * layouts.length,
  );
  return {
    ...wasm,
    sizes,
    valuesAt: (address, layer) => new Uint16Array(wasm.memory.buffer, address, sizes[layer]),
  };
}

export function lastLayer({ tile, spare }: Formation): number {
  return Math.floor((tile + spare) / 2);
}
