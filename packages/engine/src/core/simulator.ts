import type { Size } from '../board/types.ts';

export interface SimulatorSettings extends Size {
  readonly count: number;
  readonly fourRate: number;
}

/** `Batch` says what each array holds. They last as long as the simulator. */
export interface SimulatorArrays {
  readonly actions: Uint8Array;
  readonly boards: Uint8Array;
  readonly legal: Uint8Array;
  readonly rewards: Float64Array;
  readonly moves: Uint32Array;
  readonly ended: Uint8Array;
  readonly scores: Float64Array;
  readonly seeds: Float64Array;
  readonly finalBoards: Uint8Array;
  readonly finalScores: Float64Array;
  readonly afterBoards: Uint8Array;
  readonly afterRewards: Float64Array;
}

/** The games of one batch, as each backend implements them. It trusts what its boards hold. */
export interface Simulator extends SimulatorArrays {
  /** Starts every game from its seed. */
  deal(): void;
  /** Starts every game from `boards`, with the next seed of its place. */
  loadBoards(): void;
  /** Plays `actions`, unless one of them is out of range. Tells whether it did. */
  step(skipsEnded: boolean): boolean;
  /** Plays those of `actions` that are legal, and then random moves. */
  playOut(maxMoves: number): void;
  /** Fills `afterBoards` and `afterRewards`. */
  findAfterstates(): void;
}

type Allocate = <View>(
  name: keyof SimulatorArrays,
  Type: { new (length: number): View; new (buffer: ArrayBuffer, at: number, length: number): View },
  length: number,
) => View;

export function arraysFor(settings: SimulatorSettings, allocate: Allocate): SimulatorArrays {
  const { count, rows, cols } = settings;
  const cells = count * rows * cols;
  return {
    actions: allocate<Uint8Array>('actions', Uint8Array, count),
    boards: allocate<Uint8Array>('boards', Uint8Array, cells),
    legal: allocate<Uint8Array>('legal', Uint8Array, count),
    rewards: allocate<Float64Array>('rewards', Float64Array, count),
    moves: allocate<Uint32Array>('moves', Uint32Array, count),
    ended: allocate<Uint8Array>('ended', Uint8Array, count),
    scores: allocate<Float64Array>('scores', Float64Array, count),
    seeds: allocate<Float64Array>('seeds', Float64Array, count),
    finalBoards: allocate<Uint8Array>('finalBoards', Uint8Array, cells),
    finalScores: allocate<Float64Array>('finalScores', Float64Array, count),
    afterBoards: allocate<Uint8Array>('afterBoards', Uint8Array, 4 * cells),
    afterRewards: allocate<Float64Array>('afterRewards', Float64Array, 4 * count),
  };
}

/** The seed so many after another. Past the last seed, they go on from 0. */
export function seedAfter(seed: number, distance: number): number {
  const wrapped = seed - 2 ** 53 + distance;
  return wrapped >= 0 ? wrapped : seed + distance;
}
