import type { TableBoards } from '@kibitz/engine/internal';
import type { Solution } from './solution.ts';
import { lastLayer } from './solver.ts';

/** The share of the flow that goes to each move other than the best, as a player's slips would. */
const SLIP = 0.004;
/** A formation is entered with whatever small tiles lie about, so its first moves are loose. */
const OPENING_LAYERS = 20;
const OPENING_SLIP = 0.15;
/** Boards less likely than this are not followed. */
const LEAST_FLOW = 2e-10;
/** Even a board that is all but safe is worth something to have. */
const LEAST_VARIANCE = 1e-4;
const ENTRY_WORDS = 5;
/** The solver's value for a sure failure. */
const SOLVER_STEPS = 0xffff;

/** Boards of one layer and layout, in order of key. */
export interface Group {
  readonly keys: Uint32Array;
  readonly values: Uint16Array;
  /** How much a table would miss each. */
  readonly worths: Float32Array;
}

/** The network errs most where the outcome is most in doubt. */
function worthOf(flow: number, value: number): number {
  const failure = (value / SOLVER_STEPS) ** 2;
  return flow * Math.sqrt(failure * (1 - failure) + LEAST_VARIANCE);
}

/** The first boards that `listReached` found, in a group for each layout. */
function readGroups({ solver, problem }: Solution, length: number): Group[] {
  const words = new Int32Array(solver.memory.buffer, solver.REACHED.value);
  const floats = new Float32Array(solver.memory.buffer, solver.REACHED.value);
  let end = 0;
  return problem.layouts.map((_, layout) => {
    const start = end;
    while (end < length && words[end * ENTRY_WORDS + 1] >>> 16 === layout) end++;
    const entry = (at: number): number => (start + at) * ENTRY_WORDS;
    const values = new Uint16Array(end - start).map((_, at) => words[entry(at) + 1]);
    return {
      keys: new Uint32Array(end - start).map((_, at) => words[entry(at)]),
      values,
      worths: new Float32Array(end - start).map((_, at) =>
        worthOf(floats[entry(at) + 2], values[at]),
      ),
    };
  });
}

/** Follows good play from the empty formation, layer by layer. */
export function findReached(solution: Solution, onLayer: (shareDone: number) => void): Group[] {
  const { solver } = solution;
  const last = lastLayer(solution.problem);
  const largest = Math.max(...solver.sizes);
  const values = [0, 1, 2].map(() => solver.reserveValues(largest));
  const flows = [0, 1, 2].map(() => solver.reserve(largest * 4));

  new Float32Array(solver.memory.buffer, flows[0])[0] = 1;
  solution.load(0, values[0]);
  solution.load(1, values[1]);
  const groups: Group[] = [];
  for (let layer = 0; layer <= last; layer++) {
    solution.load(layer + 2, values[(layer + 2) % 3]);
    const length = solver.listReached(layer, values[layer % 3], flows[layer % 3], LEAST_FLOW);
    groups.push(...readGroups(solution, length));
    for (const exponent of [1, 2]) {
      const next = (layer + exponent) % 3;
      const slip = layer < OPENING_LAYERS ? OPENING_SLIP : SLIP;
      solver.flowOn(layer, exponent, values[next], flows[next], slip);
    }
    onLayer(layer / last);
  }
  return groups;
}

/** Every board up to a layer. */
export function firstLayers(solution: Solution, last: number): TableBoards {
  const { solver } = solution;
  const largest = Math.max(...solver.sizes.slice(0, last + 1));
  const [values, flows] = [solver.reserveValues(largest), solver.reserve(largest * 4)];
  const groups: Group[] = [];
  for (let layer = 0; layer <= last; layer++) {
    solution.load(layer, values);
    groups.push(...readGroups(solution, solver.listReached(layer, values, flows, 0)));
  }
  return keepBest(groups, Number.POSITIVE_INFINITY, SOLVER_STEPS);
}

/** The boards that are worth most: at most this many. */
export function keepBest(
  groups: readonly Group[],
  boards: number,
  valueSteps: number,
): TableBoards {
  const allWorths = new Float32Array(groups.reduce((sum, { worths }) => sum + worths.length, 0));
  let filled = 0;
  for (const { worths } of groups) {
    allWorths.set(worths, filled);
    filled += worths.length;
  }
  const tooLittle = allWorths.sort().at(-boards - 1) ?? -1;

  const starts = [0];
  const keys = new Uint32Array(Math.min(boards, filled));
  const values = new Uint16Array(keys.length);
  let kept = 0;
  for (const group of groups) {
    group.worths.forEach((worth, at) => {
      if (worth <= tooLittle) return;
      keys[kept] = group.keys[at];
      values[kept++] = Math.round((group.values[at] * valueSteps) / SOLVER_STEPS);
    });
    starts.push(kept);
  }
  return { starts, keys: keys.subarray(0, kept), values: values.subarray(0, kept), valueSteps };
}
