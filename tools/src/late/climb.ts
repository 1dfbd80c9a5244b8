// One round of the solver over a run of stages: flow forward, and solve backward.
import { parIndexOf, STAGE_TILE, sumOf } from '@kibitz/engine/internal';
import { pick } from '../seeds.ts';
import { type Flow, type Layer, type Reached, totalFlow } from './flow.ts';
import { type Style, startOf } from './styles.ts';

/** A layer is a sum of tiles, in 2s from the start of the first stage. */
export const STAGE_LAYERS = STAGE_TILE / 2;
/** This far into a stage, the merges that began it are done. */
export const SETTLED = 24;
/**
 * The flow goes on this far into the stage after the last, and soon with fewer boards. If it stopped
 * sooner, putting off the last merges would look free.
 */
const BEYOND = 80;
const THIN_SHARE = 1 / 6;
/** A stage's par is the value that this share of its starts do not pass. */
const PAR_QUANTILE = 0.93;
const LEAST_PAR = 1e-3;
const STARTS_PER_STYLE = 200;

export interface Exploring {
  /** The weights of other moves beside the best, as `forward.ts` describes. */
  readonly rival: number;
  readonly gap: number;
  readonly slip: number;
  /** The flow that starts in each style at each stage, and in mutants at each sum. */
  readonly styles: readonly (readonly [Style, flow: number])[];
  /** What those starts may have built already: see `startOf`. */
  readonly progress: readonly number[];
  readonly mutants: number;
  readonly thin: { rival: number; gap: number; slip: number; trace: number };
  /** The share of a sample's surprise that counts: see `backward.ts`. */
  readonly trace: number;
}

export const BEST_PLAY: Exploring = { rival: 0, gap: 1, slip: 0, styles: [], progress: [], mutants: 0, trace: 0, thin: { rival: 0, gap: 1, slip: 0, trace: 0 } };

export interface Climb extends Exploring {
  /** The first stage, and the one after the last. */
  readonly from: number;
  readonly to: number;
  /** For each stage: the boards to solve of each sum. */
  readonly boards: readonly number[];
  /** Boards to start from, beside those of the styles. */
  readonly starts: readonly Reached[];
  /** Where the climb is one endgame, it may be solved for the chance of its twin alone. */
  readonly twin?: number | undefined;
}

export function layersOf({ from, to }: Pick<Climb, 'from' | 'to'>): number {
  return (to - from) * STAGE_LAYERS + BEYOND;
}

/** By stage, modulo 256: the chance of the whole climb, for a board that is sure of its own stage. */
export function scalesOf(flow: Flow): Float32Array {
  const { buffer, byteOffset } = flow.bytesAt(flow.SCALES, 0);
  return new Float32Array(buffer, byteOffset, 256);
}

export function setScales(flow: Flow, { to, twin }: Climb, pars: Float64Array): void {
  const scales = scalesOf(flow).fill(1);
  for (let stage = twin ? to - 2 : to - 1; stage > Math.max(to - 128, 0); stage--) {
    scales[stage % 256] = scales[(stage + 1) % 256] * pars[parIndexOf(stage + 1)];
  }
  // Two 256s can be made in the last layers only by merging what a careless board had saved up.
  scales[(to + 1) % 256] = 1 / pars[parIndexOf(to + 1)];
}

function styleStarts({ from, to, styles, progress }: Climb, random: () => number): Reached[] {
  const starts: Reached[] = [];
  for (let stage = from; stage < to; stage++) {
    for (const [style, flow] of styles) {
      for (let count = 0; count < STARTS_PER_STYLE; count++) {
        const cells = startOf(stage, pick(style, random), random, pick(progress, random));
        starts.push({ cells, flow: flow / STARTS_PER_STYLE });
      }
    }
  }
  return starts;
}

function boardsAt({ boards }: Climb, layer: number): number {
  // The merges that end a stage count toward it.
  const ofStage = boards[Math.max(Math.floor((layer - SETTLED) / STAGE_LAYERS), 0)];
  return Math.ceil(ofStage ?? boards[boards.length - 1] * THIN_SHARE);
}

const THICK = 1000;

export function flowForward(flow: Flow, climb: Climb, random: () => number): void {
  const { from, mutants } = climb;
  const byLayer: Reached[][] = [];
  for (const start of [...climb.starts, ...styleStarts(climb, random)]) {
    const layer = sumOf({ rows: 4, cols: 4, cells: start.cells }) / 2 - from * STAGE_LAYERS;
    byLayer[layer] = [...(byLayer[layer] ?? []), start];
  }
  flow.setTwin(climb.twin ? Math.log2(climb.twin) : 0, climb.to);
  flow.beginFlow();
  for (let layer = 0; layer < layersOf(climb); layer++) {
    for (const start of byLayer[layer] ?? []) {
      flow.bytesAt(flow.START, 16).set(start.cells);
      flow.addStart(layer, start.flow);
    }
    const most = boardsAt(climb, layer);
    const { rival, gap, slip } = most < THICK ? climb.thin : climb;
    flow.setExploring(rival, gap, slip);
    if (mutants > 0) flow.addMutants(layer, Math.ceil(most / 4), mutants);
    if (!flow.flowOn(layer, most)) {
      throw new Error(`${most} boards of each sum do not fit in memory over so many stages`);
    }
  }
}

/** Solves what the flow has kept. The next flow is led by these values. */
export function solveBackward(flow: Flow, climb: Climb): void {
  for (let layer = layersOf(climb) - 1; layer >= 0; layer--) {
    flow.setTrace((boardsAt(climb, layer) < THICK ? climb.thin : climb).trace);
    flow.solveLayer(layer);
  }
  flow.swapLists();
}

function quantileOf(layer: Layer, share: number): number {
  const order = Array.from({ length: layer.length }, (_, at) => at);
  let left = totalFlow(layer) * share;
  order.sort((one, other) => layer.value(one) - layer.value(other));
  return layer.value(order.find((at) => (left -= layer.flow(at)) <= 0) ?? layer.length - 1);
}

/** For each stage of the climb: the par that the network gives its starts. Solved values are noisier. */
export function topsOf(flow: Flow, climb: Climb): [index: number, par: number][] {
  // A climb that begins late in a stage has no starts, and a twin's chance is no par.
  if (!climb.progress.includes(0) || climb.twin) return [];
  return Array.from({ length: climb.to - climb.from }, (_, done) => {
    const stage = climb.from + done;
    const top = quantileOf(flow.kept(done * STAGE_LAYERS + SETTLED), PAR_QUANTILE);
    return [parIndexOf(stage), Math.min(Math.max(top / scalesOf(flow)[stage % 256], LEAST_PAR), 1)];
  });
}
