import type { Core, Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import type { Question } from '../../search/question.ts';
import { leastDanger, type Strategy } from '../../search/strategy.ts';
import { endgameSearch, prospectOf, twinScaleOf } from '../late/endgame.ts';
import { parOf, parsToTwin } from '../late/ladder.ts';
import { lateSearch } from '../late/network.ts';
import { stageOf, tileBeingBuilt, twinOf } from '../late/stages.ts';
import { lateStrategy } from '../late/strategy.ts';
import type { Formation } from './formation.ts';

/** The odds against a board that the table lacks are raised, since good play seldom reaches one. */
const GAP_ODDS = 1.15;
/** The network's noise is as large as the danger before a twin of 256, so it must win by this much too. */
const GAP_MARGIN = 0.005;
/** The late network is far less sure of such a board than the endgame network is. */
const LATE_GAP_ODDS = 2;
/** The search loses far less in the merges after a twin than the network expects. */
const BUILT_SHARE = 0.02;
const ROOT_MARGIN = 0.6;
/** Most lines soon end in the table, which leaves time to look harder at those that do not. */
const EXTRA_EFFORT = 14 * BIT;
/** With no board to compare, the network is taken as it is. It counts as this much of one board. */
const PRIOR_WEIGHT = 0.05;
/** A ratio outside these bounds comes from a few poor boards, which free play would mend. */
const LEAST_RATIO = 0.85;
const MOST_RATIO = 1.05;

/**
 * Puts the network on the table's scale, which is the chance of the twin within the formation, by
 * comparing the two on the boards near the root. Gives the scale of the root's own stage.
 */
function matchTable(core: Core, stage: number, expected: number): number {
  const setScale = (scale: number): void => core.setScales(scale, scale / parOf(stage + 1));
  setScale(expected);
  core.compareTable(PRIOR_WEIGHT * expected * expected);
  leastDanger(core);
  const scale =
    (1 - GAP_MARGIN) * expected * Math.min(Math.max(core.tableRatio(), LEAST_RATIO), MOST_RATIO);
  setScale(scale);
  return scale;
}

/** The regions are the endgame network and the formation's table. */
export function tableStrategy(
  { twin }: Formation,
  question: Question,
  [network, table]: readonly Region[],
): Strategy {
  const { grid } = question;
  const stage = stageOf(grid);
  // The table takes over just before its endgame. Until then it has none of the boards near the root.
  const isLeadIn = twinOf(stage) !== twin;
  const isOwnTwin = tileBeingBuilt(grid) === twin;
  const strategy = lateStrategy(question, {
    ...endgameSearch(network, grid),
    extraEffort: EXTRA_EFFORT,
    prepare(core) {
      core.useTable(table, isLeadIn ? 1 : GAP_ODDS, BUILT_SHARE);
      const ofNetwork = twinScaleOf(core, grid);
      const scale = matchTable(
        core,
        stage,
        isLeadIn ? parOf(stage + 1) * parsToTwin(stage + 1) : ofNetwork(twin),
      );
      return prospectOf(grid, scale, (wanted) => (isOwnTwin ? 1 : ofNetwork(wanted) / scale));
    },
  });
  return {
    ...strategy,
    rootMargin: ROOT_MARGIN,
    prepare: (core, isGoalNear) => ({
      ...strategy.prepare(core, isGoalNear),
      exactAfter(direction) {
        const failure = isOwnTwin ? core.failureAfter(direction) : -1;
        return failure < 0 ? undefined : { tile: twin, chance: 1 - failure };
      },
    }),
  };
}

/**
 * For five large tiles. The regions are the late network, their table, and that of the block where it
 * comes next. The values count the start of that too, so they are no tile's exact chance.
 */
export function fiveStrategy(
  floor: number,
  question: Question,
  [network, table, nextTable]: readonly Region[],
): Strategy {
  const search = lateSearch(network, question.grid);
  const strategy = lateStrategy(question, {
    ...search,
    extraEffort: EXTRA_EFFORT,
    prepare(core) {
      core.useTable(table, LATE_GAP_ODDS, nextTable ? 1 : BUILT_SHARE * LATE_GAP_ODDS);
      if (nextTable) core.useNextTable(nextTable, floor);
      return search.prepare(core);
    },
  });
  return { ...strategy, rootMargin: ROOT_MARGIN };
}
