import { type Grid, maxTileOf } from '../../board/grid.ts';
import type { Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Strategy } from '../../search/strategy.ts';
import type { Level } from '../../search/types.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { designOf } from './design.ts';
import { networkFile } from './file.ts';
import { floorOf, largeTilesIn, stageOf } from './stages.ts';
import { MANY_FOURS_FROM, survivalStrategy } from './survival.ts';

/** Just after this tile is made the board is nearly empty, so a change of style costs nothing. */
export const LATE_FROM = 4096;

/**
 * The floors hide the danger of the stages to come. This much stands for it in a move's `chance`,
 * or the coach would blame a move for multiplying next to nothing.
 */
const DANGER_BEYOND = 0.05;

/** A game can be lost here, unlike before, so the quick levels may work longer and all look wider. */
const NODES: Partial<Record<Level, number>> = { fast: 5_000, normal: 25_000 };
const RIVAL_RATIO = 1.1;

export const LATE_SHAPE = { rows: 4, cols: 4, isLate: true };

export const LATE_WEIGHTS = networkFile('late.bin', {
  ...LATE_SHAPE,
  fourRate: USUAL_FOUR_RATE,
  stage: 'late, by stages',
});

export function lateStrategy(network: Region, grid: Grid, extraEffort: number): Strategy {
  const strategy = survivalStrategy(network, extraEffort, designOf(LATE_SHAPE));
  return {
    ...strategy,
    rivalRatio: RIVAL_RATIO,
    budget(level) {
      const budget = strategy.budget(level);
      return { ...budget, nodes: NODES[level] ?? budget.nodes };
    },
    prepare(core, isGoalNear) {
      core.setFloor(floorOf(stageOf(grid) + 1));
      const scale = strategy.prepare(core, isGoalNear);
      return {
        ...scale,
        // Where little chance is left, a rival must come close in that.
        stake: (danger) => danger * (1 - danger),
        describe: (danger) => ({ chance: (1 - danger) * (1 - DANGER_BEYOND) }),
      };
    },
  };
}

/** Games are lost with many large tiles on the board, so a long game saves its time for those. */
function effortFor(grid: Grid): number {
  return 4 * BIT * Math.min(Math.max(largeTilesIn(stageOf(grid)) - 3, 0), 2);
}

export const LATE_NETWORK: EvaluatorEntry = {
  family: 'learned',
  answers: ({ grid, fourRate }) =>
    grid.rows === 4 &&
    grid.cols === 4 &&
    fourRate < MANY_FOURS_FROM &&
    maxTileOf(grid) >= LATE_FROM,
  needs: [LATE_WEIGHTS],
  strategy: ({ grid }, [region]) => lateStrategy(region, grid, effortFor(grid)),
};
