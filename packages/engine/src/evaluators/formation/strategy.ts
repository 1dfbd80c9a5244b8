import type { Grid } from '../../board/grid.ts';
import type { Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import type { Strategy } from '../../search/strategy.ts';
import { lateStrategy } from '../network/late.ts';
import { stageOf, twinOf } from '../network/stages.ts';
import type { Formation } from './formation.ts';

/** The log-odds held against a board that the table lacks, since good play seldom reaches one. */
const GAP_PENALTY = 0.7;
/** The search loses far less in the merges after a twin than the network expects of itself. */
const BUILT_SHARE = 0.02;
/** Most lines soon end in the table, which leaves time to look harder at those that do not. */
const EXTRA_EFFORT = 14 * BIT;

/** The regions are the late network, the formation's table, and that of its `next` where it is due. */
export function tableStrategy(
  { twin, next }: Formation,
  grid: Grid,
  [network, table, nextTable]: readonly Region[],
): Strategy {
  const strategy = lateStrategy(network, grid, EXTRA_EFFORT);
  // Until it gets there, every board is one that the table lacks.
  const isLeadIn = !next && twinOf(stageOf(grid)) !== twin;
  return {
    ...strategy,
    rootMargin: 0.6,
    prepare(core, isGoalNear) {
      const scale = strategy.prepare(core, isGoalNear);
      core.useTable(table, isLeadIn ? 0 : GAP_PENALTY, nextTable ? 1 : BUILT_SHARE);
      if (next && nextTable) core.useNextTable(nextTable, next.floor);
      // Its values count the start of the next formation too, so they are no tile's exact chance.
      if (next) return scale;
      return {
        ...scale,
        exactAfter(direction) {
          const failure = core.failureAfter(direction);
          return failure < 0 ? undefined : { tile: twin, chance: 1 - failure };
        },
      };
    },
  };
}
