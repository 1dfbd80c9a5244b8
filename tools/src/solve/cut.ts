import { TABLE } from '../../../packages/engine/src/core/table.ts';
import type { TableBoards } from '../../../packages/engine/src/evaluators/formation/table.ts';
import type { Solution } from './solution.ts';
import { lastLayer } from './solver.ts';

/** The share of the flow that goes to each move other than the best, as a player's slips would. */
const SLIP = 0.01;
/** A formation is entered with whatever small tiles lie about, so its first moves are loose. */
const OPENING_LAYERS = 16;
const OPENING_SLIP = 0.15;
/** Boards less likely than this are not followed. */
const LEAST_FLOW = 2e-10;
const ENTRY_WORDS = 4;

/** One layer's boards that play reaches, in order of key. */
export interface Reached {
  readonly keys: Int32Array;
  readonly values: Uint16Array;
  readonly flows: Float32Array;
}

/** Follows good play from the empty formation, layer by layer. */
export function findReached(solution: Solution, onLayer: (shareDone: number) => void): Reached[] {
  const { solver } = solution;
  const last = lastLayer(solution.formation);
  const largest = Math.max(...solver.sizes);
  const values = [0, 1, 2].map(() => solver.reserveValues(largest));
  const flows = [0, 1, 2].map(() => solver.reserve(largest * 4));
  const { buffer } = solver.memory;
  const words = new Int32Array(buffer, solver.REACHED.value);
  const floats = new Float32Array(buffer, solver.REACHED.value);
  const step = TABLE.valueSteps / solver.FAILED.value;

  new Float32Array(buffer, flows[0])[0] = 1;
  solution.load(0, values[0]);
  solution.load(1, values[1]);
  const layers: Reached[] = [];
  for (let layer = 0; layer <= last; layer++) {
    solution.load(layer + 2, values[(layer + 2) % 3]);
    const length = solver.listReached(layer, values[layer % 3], flows[layer % 3], LEAST_FLOW);
    const found = {
      keys: new Int32Array(length),
      values: new Uint16Array(length),
      flows: new Float32Array(length),
    };
    for (let at = 0; at < length; at++) {
      found.keys[at] = words[at * ENTRY_WORDS];
      found.values[at] = Math.round((words[at * ENTRY_WORDS + 1] & 0xffff) * step);
      found.flows[at] = floats[at * ENTRY_WORDS + 2];
    }
    layers.push(found);
    for (const exponent of [1, 2]) {
      const next = (layer + exponent) % 3;
      const slip = layer < OPENING_LAYERS ? OPENING_SLIP : SLIP;
      solver.flowOn(layer, exponent, values[next], flows[next], slip);
    }
    onLayer(layer / last);
  }
  return layers;
}

/** The likeliest boards: at most this many. */
export function keepLikeliest(layers: readonly Reached[], boards: number): TableBoards {
  const allFlows = new Float32Array(layers.reduce((sum, { flows }) => sum + flows.length, 0));
  let filled = 0;
  for (const { flows } of layers) {
    allFlows.set(flows, filled);
    filled += flows.length;
  }
  const tooUnlikely = allFlows.sort().at(-boards - 1) ?? 0;

  const starts = [0];
  const keys = new Int32Array(Math.min(boards, filled));
  const values = new Uint16Array(keys.length);
  let kept = 0;
  for (const layer of layers) {
    layer.flows.forEach((flow, at) => {
      if (flow <= tooUnlikely) return;
      keys[kept] = layer.keys[at];
      values[kept++] = layer.values[at];
    });
    starts.push(kept);
  }
  return { starts, keys: keys.subarray(0, kept), values: values.subarray(0, kept) };
}
