import type { Simulator, SimulatorSettings } from './simulator.ts';

/** A part of a core's memory, which holds one data file. */
export interface Region {
  /** The view is good only until the core's next `allocate`. */
  bytes(): Uint8Array;
}

/**
 * What each backend implements, function for function: the exports of core-as, and of its twin in
 * `ts`. Both read the board from `root`, and are steered by the same numbers. `allocate` may
 * replace the arrays here, so keep none of them across an `await`.
 */
export interface Core {
  readonly name: 'wasm' | 'ts';
  readonly root: Uint8Array;
  readonly moved: Uint8Array;
  readonly tileWeights: Int32Array;
  readonly tileWorths: Float64Array;
  readonly cellCosts: Int32Array;
  readonly samples: Int32Array;
  readonly windows: Int32Array;

  /** The region starts at a multiple of 64 bytes, and lasts as long as the engine. */
  allocate(length: number): Region;

  setShape(rows: number, cols: number): void;
  legalMoves(): number;
  play(direction: number): number;
  newSimulator(settings: SimulatorSettings): Simulator;

  setHeuristic(tile: number, weight: number, slope: number, pair: number): void;
  setTiles(fourRate: number, twoCost: number, fourCost: number): void;
  setPruning(effortPerScore: number, rivalRatio: number): void;
  useHeuristic(margin: number): number;
  /** The same `design` must be the same array, or the network's caches are emptied. */
  useNetwork(network: Region, design: Uint8Array): void;
  judgeSurvival(): void;
  /** Call once `windows` is filled. */
  judgeLarge(network: Region, playerRow: number): void;
  judgeLate(): void;
  judgePoints(mostPoints: number, leastWorth: number, dangerPerPoint: number): void;

  /** The search remembers up to 2^bits boards. */
  begin(bits: number): void;
  setPace(share: number): void;
  setGoal(exponent: number, winDanger: number): void;
  setScales(ownStage: number, nextStage: number): void;
  useBook(book: Region, gapOdds: number): void;
  useTable(table: Region, gapOdds: number, builtShare: number): void;
  useNextTable(table: Region, entryFloor: number): void;
  compareTable(weight: number): void;
  tableRatio(): number;
  handicap(): number;
  setLimits(maxNodes: number, deadline: number): void;
  rateMove(direction: number, effort: number): number;
  rateLanding(cell: number, exponent: number, effort: number): number;
  failureAfter(direction: number): number;
  worstTile(effort: number): number;
  nodes(): number;
  depth(): number;
  wasStopped(): boolean;
}
