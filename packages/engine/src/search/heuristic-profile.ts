import type { Grid } from '../grid.ts';
import type { Level } from '../types.ts';
import { BIT, byEmptyCells, costOf, power } from './effort.ts';
import { heuristicChance } from './heuristic-chance.ts';
import type { Budget, Profile } from './profile.ts';

/** The heuristic's numbers. `npm run tune` searches for better ones. */
export interface HeuristicTuning extends Pick<Profile, 'rivalRatio' | 'rootMargin'> {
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

export const HEURISTIC_TUNING: HeuristicTuning = {
  power: 2.75,
  tile: 1200,
  weight: 0.33,
  slope: 0.9,
  pair: 900,
  loss: 8,
  rivalRatio: 1.01,
  rootMargin: 0.3,
};

const WEIGHT_OF_256 = 2 ** 14;
/** Keeps a 12×12 board's sums within 32 bits. */
const MAX_WEIGHT = 2 ** 24;
/** While tiles are small, a loss still has to outweigh any amount of clutter. */
const LEAST_SCALE_EXPONENT = 9;
const ALL_CELLS_UP_TO = 6;
const SAMPLED_CELLS = 4;
/** Open boards are safe, so a level's effort falls by this much for each empty cell. */
const EFFORT_PER_EMPTY_CELL = 6;

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 9 * BIT, nodes: 3_000, minDepth: 2 },
  normal: { effort: 13 * BIT, nodes: 30_000, minDepth: 3 },
  strong: { effort: 19 * BIT, nodes: 500_000, minDepth: 3 },
  max: { effort: 32 * BIT, nodes: 4_000_000, minDepth: 3 },
};

const SAMPLES = byEmptyCells((empty) => (empty <= ALL_CELLS_UP_TO ? empty : SAMPLED_CELLS));
const CELL_COSTS = byEmptyCells((empty) => BIT + costOf(1 / Math.min(empty, 8)));

/** Gives the search's profile for each board. */
export function heuristicProfiles(tuning: HeuristicTuning): (grid: Grid) => Profile {
  const eighths = Math.round(tuning.power * 8);
  const weights = Int32Array.from({ length: 64 }, (_, exponent) =>
    Math.min(Math.round(WEIGHT_OF_256 * power(exponent / 8, eighths)), MAX_WEIGHT) + exponent,
  );
  return (grid) => {
    let largest = LEAST_SCALE_EXPONENT;
    for (const exponent of grid.cells) largest = Math.max(largest, exponent);
    return {
      cellCosts: CELL_COSTS,
      samples: SAMPLES,
      effortPerScore: 0,
      rivalRatio: tuning.rivalRatio,
      rootMargin: tuning.rootMargin,
      begin(core) {
        core.weights.set(weights);
        core.setHeuristic(tuning.tile, tuning.weight, tuning.slope, tuning.pair);
        return core.begin(false, tuning.loss * weights[largest]);
      },
      budget(level, emptyCells) {
        const budget = BUDGETS[level];
        const saved = EFFORT_PER_EMPTY_CELL * Math.min(emptyCells, 24);
        return { ...budget, effort: Math.max(budget.effort - saved, 0) };
      },
      chance: (danger, rootDanger) => heuristicChance(grid, danger, rootDanger),
    };
  };
}
