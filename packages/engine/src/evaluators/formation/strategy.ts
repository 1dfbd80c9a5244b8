import type { Core, Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import type { Question } from '../../search/question.ts';
import { leastDanger, type Strategy } from '../../search/strategy.ts';
import { parOf } from '../late/ladder.ts';
import { lateStrategy, prospectOf } from '../late/network.ts';
import { stageOf } from '../late/stages.ts';
import type { Formation } from './formation.ts';

/** The odds against a board that the table lacks are raised, since good play seldom reaches one. */
const GAP_ODDS = 1.15;
/** Most lines soon end in the table, which leaves time to look harder at those that do not. */
const EXTRA_EFFORT = 14 * BIT;
/** With no board to compare, the network is taken as it is. It counts as this much of one board. */
const PRIOR_WEIGHT = 0.05;
/** A ratio outside these bounds comes from a few poor boards, which free play would mend. */
const LEAST_RATIO = 0.85;
const MOST_RATIO = 1.05;

/**
 * Puts the network on the table's scale, which is the chance of the twin within the formation. The two
 * are compared on the boards near the root.
 */
function matchTable(core: Core, stage: number, ofTwin: number): void {
  const setScale = (scale: number): void => core.setScales(scale, scale / parOf(stage + 1));
  setScale(ofTwin);
  core.compareTable(PRIOR_WEIGHT * ofTwin * ofTwin);
  leastDanger(core);
  setScale(ofTwin * Math.min(Math.max(core.tableRatio(), LEAST_RATIO), MOST_RATIO));
}

/** The regions are the late network and the formation's table. */
export function tableStrategy(
  { twin }: Formation,
  question: Question,
  [network, table]: readonly Region[],
): Strategy {
  const stage = stageOf(question.grid);
  const strategy = lateStrategy(network, question, EXTRA_EFFORT, (core, ofNetwork) => {
    core.useTable(table, GAP_ODDS);
    matchTable(core, stage, ofNetwork.ofTwin(twin));
    return prospectOf(question.grid, () => 1);
  });
  return {
    ...strategy,
    rootMargin: 0.6,
    prepare: (core, isGoalNear) => ({
      ...strategy.prepare(core, isGoalNear),
      exactAfter(direction) {
        const failure = core.failureAfter(direction);
        return failure < 0 ? undefined : { tile: twin, chance: 1 - failure };
      },
    }),
  };
}
