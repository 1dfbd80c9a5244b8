import { type Grid, maxTileOf } from '../../board/grid.ts';
import type { Core, Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import { type Question, USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Strategy } from '../../search/strategy.ts';
import type { Level, Prospect } from '../../search/types.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { designOf } from '../network/design.ts';
import { networkFile } from '../network/file.ts';
import { MANY_FOURS_FROM, survivalScale, survivalStrategy } from '../network/survival.ts';
import { chanceBetween, parOf } from './ladder.ts';
import { largeTilesIn, STAGE_TILE, stageAfterTwin, stageOf, tileBeingBuilt, twinOf } from './stages.ts';

/** Just after this tile is made the board is nearly empty, so a change of style costs nothing. */
export const LATE_FROM = 4096;

/**
 * The pars hide the danger of the stages to come. This much stands for it in a move's `chance`,
 * or the coach would blame a move for multiplying next to nothing.
 */
const DANGER_BEYOND = 0.05;

/** A game can be lost here, unlike before, so the quick levels may work longer and all look wider. */
const NODES: Partial<Record<Level, number>> = { fast: 5_000, normal: 25_000 };
const RIVAL_RATIO = 1.1;

export const LATE_SHAPE = { rows: 4, cols: 4, isLate: true };

export const LATE_PURPOSE = { ...LATE_SHAPE, fourRate: USUAL_FOUR_RATE, stage: 'late, by pars' };
export const LATE_WEIGHTS = networkFile('late.bin', LATE_PURPOSE);

/** Readies any book or table, and says what the search's values then mean. */
type UseSolved = (core: Core, ofNetwork: Prospect) => Prospect;

/** `ofTwin` turns the search's value into the twin's chance, where the board wants one. */
export function prospectOf(grid: Grid, ofTwin: (twin: number) => number): Prospect {
  return {
    ofTwin,
    ofSum(sum) {
      const [stage, twin, end] = [stageOf(grid), tileBeingBuilt(grid), sum / STAGE_TILE];
      // A twin that has only to merge is in the next stage already, and its value is that stage's.
      if (!twin || twinOf(stage) !== twin) return chanceBetween(stage, end);
      return ofTwin(twin) * chanceBetween(stageAfterTwin(stage, twin) - 1, end);
    },
  };
}

export function lateStrategy(
  network: Region,
  { grid, fourRate }: Question,
  extraEffort: number,
  useSolved?: UseSolved,
): Strategy {
  const strategy = survivalStrategy(network, extraEffort);
  const stage = stageOf(grid);
  return {
    ...strategy,
    rivalRatio: RIVAL_RATIO,
    budget(level) {
      const budget = strategy.budget(level);
      return { ...budget, nodes: NODES[level] ?? budget.nodes };
    },
    prepare(core, isGoalNear) {
      core.useNetwork(network, designOf(LATE_SHAPE));
      core.judgeLate();
      core.setScales(1, 1 / parOf(stage + 1));
      const unhandicapped = 1 - core.handicap();
      const ofNetwork = prospectOf(grid, (twin) => chanceBetween(stage, stageAfterTwin(stage, twin)) / unhandicapped);
      const prospect = useSolved?.(core, ofNetwork) ?? ofNetwork;
      return {
        winDanger: survivalScale(core, isGoalNear).winDanger,
        // Where little chance is left, a rival must come close in that.
        stake: (danger) => danger * (1 - danger),
        describe: (danger) => ({ chance: (1 - danger) * (1 - DANGER_BEYOND) }),
        prospect: fourRate === USUAL_FOUR_RATE ? prospect : undefined,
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
  strategy: (question, [region]) => lateStrategy(region, question, effortFor(question.grid)),
};
