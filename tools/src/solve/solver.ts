import { readFileSync } from 'node:fs';
import { type Formation, type Layout, maskOf, NOWHERE, readLayout } from '@kibitz/engine/internal';

export interface Problem extends Formation {
  /** Free tiles that add up to this much more than the twin, without building it, have failed. */
  readonly spare: number;
}

type Global = { readonly value: number };

/** The exports of `assembly/solve/index.ts`. Values and flows are passed by address. */
interface Exports
  extends Record<'LAYOUTS' | 'BOARD' | 'REACHED', Global>,
    Record<'BUILT' | 'FAILED' | 'SMALLEST', Global> {
  readonly memory: WebAssembly.Memory;
  reserve(bytes: number): number;
  reserveValues(boards: number): number;
  setFormation(
    layouts: number,
    twin: number,
    firstCells: number,
    secondCells: number,
    fourRate: number,
  ): void;
  setNextTable(address: number, floor: number): void;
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

/** A board with its locked tiles marked as the solver wants them. `exponents` has the free cells. */
export function markLocked(
  { SMALLEST }: Exports,
  exponents: readonly number[],
  { larger, smallest }: Pick<Layout, 'larger' | 'smallest'>,
): number[] {
  const marked = exponents.with(smallest, SMALLEST.value);
  for (const [rank, cell] of larger.entries()) marked[cell] = SMALLEST.value + 2 * (rank + 1);
  return marked;
}

/** A layout, as `assembly/solve/formation.ts` reads it. */
function layoutBytes(wasm: Exports, layout: Layout, firstCells: number): number[] {
  const halves = [layout.free.slice(0, firstCells), layout.free.slice(firstCells)];
  const lanes = halves.flatMap((half) => [...Array(8 - half.length).fill(NOWHERE), ...half]);
  const places = lanes.map((_, cell) => (lanes.includes(cell) ? lanes.indexOf(cell) : NOWHERE));
  const locks = markLocked(wasm, Array(16).fill(0), layout);
  const built = maskOf(layout.built);
  return [...lanes, ...places, ...locks, built & 255, built >> 8, ...Array(14).fill(0)];
}

export function createSolver(problem: Problem): Solver {
  const layouts = problem.layouts.map(readLayout);
  const twin = Math.log2(problem.twin);
  const free = layouts[0].free.length;
  const firstCells = Math.ceil(free / 2);
  if (twin ** (free - 1) > 2 ** 32 || twin > 10 || free > 12) {
    throw new Error(`${free} free cells are too many for a twin of ${problem.twin}`);
  }
  const binary = readFileSync(new URL('../../dist/solve/solver.wasm', import.meta.url));
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(binary))
    .exports as unknown as Exports;
  const bytes = layouts.flatMap((layout) => layoutBytes(wasm, layout, firstCells));
  new Uint8Array(wasm.memory.buffer).set(bytes, wasm.LAYOUTS.value);
  wasm.setFormation(layouts.length, twin, firstCells, free - firstCells, problem.fourRate);
  const sizes = Array.from(
    { length: lastLayer(problem) + 3 },
    (_, layer) => wasm.openLayer(layer) * layouts.length,
  );
  return {
    ...wasm,
    sizes,
    valuesAt: (address, layer) => new Uint16Array(wasm.memory.buffer, address, sizes[layer]),
  };
}

export function lastLayer({ twin, spare }: Problem): number {
  return Math.floor((twin + spare) / 2);
}
