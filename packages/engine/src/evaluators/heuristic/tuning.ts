import { power } from '../../core/effort.ts';
import type { Strategy } from '../../search/strategy.ts';

/** The heuristic's numbers. `npm run tune` searches for better ones. */
export interface HeuristicTuning extends Pick<Strategy, 'rivalRatio' | 'rootMargin'> {
  /** A tile's weight grows as its exponent to this power, rounded to an eighth. */
  readonly power: number;
  /** What each tile and each unit of weight add to the score, beside the steps between cells. */
  readonly tile: number;
  readonly weight: number;
  /** What a line's slope from end to end and each pair of equal neighbours take off. */
  readonly slope: number;
  readonly pair: number;
  /** How much worse than the present board losing is, in weights of the largest tile. */
  readonly loss: number;
}

/** For boards where the aim is to stay alive. */
export const HEURISTIC_TUNING: HeuristicTuning = {
  power: 2.75,
  tile: 650,
  weight: 1.3,
  slope: 0.86,
  pair: 2000,
  loss: 14,
  rivalRatio: 1.01,
  rootMargin: 0.2,
};

/**
 * An open board is in no danger, and tidiness there leaves equal tiles lying apart. Merging at every
 * chance builds the goal tile in close to the fewest moves.
 */
export const OPEN_BOARD_TUNING: HeuristicTuning = {
  ...HEURISTIC_TUNING,
  power: 2,
  tile: 30_000,
  weight: 30,
  pair: 30_000,
  loss: 400,
};

const WEIGHT_OF_256 = 2 ** 14;
/** Keeps a 12×12 board's sums within 32 bits. */
const MAX_WEIGHT = 2 ** 24;

const known = new WeakMap<HeuristicTuning, Int32Array>();

/** By exponent: how heavy a tile is. 0 for an empty cell, and strictly rising. */
export function weightsOf(tuning: HeuristicTuning): Int32Array {
  const eighths = Math.round(tuning.power * 8);
  const weightOf = (_: unknown, exponent: number): number =>
    Math.min(Math.round(WEIGHT_OF_256 * power(exponent / 8, eighths)), MAX_WEIGHT) + exponent;
  const weights = known.get(tuning) ?? Int32Array.from({ length: 64 }, weightOf);
  known.set(tuning, weights);
  return weights;
}
