import { countEmpty, type Grid } from '../../grid.ts';
import { BIT, byEmptyCells, costOf } from '../../search/effort.ts';
import type { Budget, Profile } from '../../search/profile.ts';
import type { Level } from '../../types.ts';
import { heuristicChance } from './chance.ts';
import { HEURISTIC_TUNING, OPEN_BOARD_TUNING, weightsOf } from './tuning.ts';

/** With this many empty cells, a board is open. */
const OPEN_FROM = 16;
/** While tiles are small, a loss still has to outweigh any amount of clutter. */
const LEAST_SCALE_EXPONENT = 9;
/** Open boards are safe, so a level's effort falls by this much for each empty cell. */
const EFFORT_PER_EMPTY_CELL = 6;

const BUDGETS: Record<Level, Budget> = {
  fast: { effort: 11 * BIT, nodes: 6_000, minNodes: 0, minDepth: 2 },
  normal: { effort: 13 * BIT, nodes: 30_000, minNodes: 0, minDepth: 3 },
  strong: { effort: 19 * BIT, nodes: 500_000, minNodes: 20_000, minDepth: 3 },
  max: { effort: 32 * BIT, nodes: 4_000_000, minNodes: 2_000_000, minDepth: 3 },
};

/** The more open the board, the less it matters where a tile lands. */
const SAMPLES = byEmptyCells((empty) => (empty <= 8 ? empty : empty <= 24 ? 6 : 4));
const CELL_COSTS = byEmptyCells((empty) => BIT + costOf(1 / Math.min(empty, 8)));

/** Gives the search's profile for each board. */
export function heuristicProfiles(usual = HEURISTIC_TUNING): (grid: Grid) => Profile {
  const [crowded, open] = [usual, OPEN_BOARD_TUNING].map((tuning) => ({
    tuning,
    weights: weightsOf(tuning),
  }));
  return (grid) => {
    const emptyCells = countEmpty(grid);
    const { tuning, weights } = emptyCells >= OPEN_FROM ? open : crowded;
    let largest = LEAST_SCALE_EXPONENT;
    for (const exponent of grid.cells) largest = Math.max(largest, exponent);
    return {
      cellCosts: CELL_COSTS,
      samples: SAMPLES,
      effortPerScore: 0,
      rivalRatio: tuning.rivalRatio,
      rootMargin: tuning.rootMargin,
      prepare(core) {
        core.tileWeights.set(weights);
        core.setHeuristic(tuning.tile, tuning.weight, tuning.slope, tuning.pair);
        return core.useHeuristic(tuning.loss * weights[largest]);
      },
      budget(level) {
        const budget = BUDGETS[level];
        const saved = EFFORT_PER_EMPTY_CELL * Math.min(emptyCells, 24);
        return { ...budget, effort: Math.max(budget.effort - saved, 0) };
      },
      chance: (danger, rootDanger) => heuristicChance(grid, danger, rootDanger),
    };
  };
}
