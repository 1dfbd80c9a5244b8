// One pass of the solver over a run of stages: flow forward, and solve backward.
import { parOf, STAGE_TILE, sumOf } from '@kibitz/engine/internal';
import { pick } from '../seeds.ts';
import type { Flow, Reached } from './flow.ts';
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
const SHARE_BEYOND = 1 / 6;
const STARTS_PER_STYLE = 200;

/** How one stage is solved. `forward.ts` and `backward.ts` in `assembly/flow` explain the numbers. */
export interface Effort {
  /** The boards to solve of each sum. */
  readonly boards: number;
  readonly rival: number;
  readonly gap: number;
  readonly slip: number;
  readonly trace: number;
}

export interface Climb {
  readonly from: number;
  /** For each stage in turn. */
  readonly efforts: readonly Effort[];
  /** The flow that starts in each style, and the share of that which starts again at each later stage. */
  readonly styles: readonly (readonly [Style, flow: number])[];
  readonly laterShare: number;
  /** What those starts may have built already: see `startOf`. */
  readonly progress: readonly number[];
  /** Boards to start from beside those. */
  readonly starts: readonly Reached[];
  /** The flow that starts in mutants, at each sum. */
  readonly mutants: number;
  /** Where the climb is one endgame, it may be solved for the chance of its twin alone. */
  readonly twin?: number | undefined;
}

export const endOf = ({ from, efforts }: Climb): number => from + efforts.length;

export const layersOf = ({ efforts }: Climb): number => efforts.length * STAGE_LAYERS + BEYOND;

export function layerOf({ from }: Pick<Climb, 'from'>, cells: Uint8Array): number {
  return sumOf({ rows: 4, cols: 4, cells }) / 2 - from * STAGE_LAYERS;
}

function effortAt({ efforts }: Climb, layer: number): Effort {
  // The merges that end a stage count toward it.
  const effort = efforts.at(Math.max(Math.floor((layer - SETTLED) / STAGE_LAYERS), 0));
  const last = efforts[efforts.length - 1];
  return effort ?? { ...last, boards: last.boards * SHARE_BEYOND };
}

/** By stage, modulo 256: the value of a board that is sure of its own stage. */
function setScales(flow: Flow, climb: Climb): void {
  const { buffer, byteOffset } = flow.bytesAt(flow.SCALES, 0);
  const scales = new Float32Array(buffer, byteOffset, 256).fill(1);
  const end = endOf(climb);
  for (let stage = climb.twin ? end - 2 : end - 1; stage > Math.max(end - 128, 0); stage--) {
    scales[stage % 256] = scales[(stage + 1) % 256] * parOf(stage + 1);
  }
  scales[(end + 1) % 256] = 1 / parOf(end + 1);
}

function styleStarts(climb: Climb, random: () => number): Reached[] {
  const starts: Reached[] = [];
  for (let stage = climb.from; stage < endOf(climb); stage++) {
    const share = stage === climb.from ? 1 : climb.laterShare;
    for (const [style, flow] of climb.styles) {
      for (let count = 0; count < STARTS_PER_STYLE; count++) {
        const cells = startOf(stage, pick(style, random), random, pick(climb.progress, random));
        starts.push({ cells, flow: (share * flow) / STARTS_PER_STYLE });
      }
    }
  }
  return starts;
}

export function flowForward(flow: Flow, climb: Climb, random: () => number): void {
  const byLayer = Array.from({ length: layersOf(climb) }, (): Reached[] => []);
  for (const start of [...climb.starts, ...styleStarts(climb, random)]) {
    byLayer[layerOf(climb, start.cells)]?.push(start);
  }
  setScales(flow, climb);
  flow.setTwin(climb.twin ? Math.log2(climb.twin) : 0, endOf(climb));
  flow.beginFlow();
  for (const [layer, starts] of byLayer.entries()) {
    for (const start of starts) {
      flow.bytesAt(flow.START, 16).set(start.cells);
      flow.addStart(layer, start.flow);
    }
    const { boards, rival, gap, slip } = effortAt(climb, layer);
    flow.setExploring(rival, gap, slip);
    if (climb.mutants > 0) flow.addMutants(layer, Math.ceil(boards / 4), climb.mutants);
    if (!flow.flowOn(layer, Math.ceil(boards))) {
      throw new Error(`${boards} boards of each sum do not fit in memory over so many stages`);
    }
  }
}

/** Solves what the flow has kept. The next flow is led by these values, unless they are forgotten. */
export function solveBackward(flow: Flow, climb: Climb): void {
  for (let layer = layersOf(climb) - 1; layer >= 0; layer--) {
    flow.solveLayer(layer, effortAt(climb, layer).trace);
  }
  flow.swapLists();
}
