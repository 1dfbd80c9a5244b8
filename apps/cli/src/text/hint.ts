import type { Analysis } from '@kibitz/engine';
import {
  describeHint,
  describeOutlook,
  formatChance,
  hasOwnOdds,
  labelOdds,
  listOdds,
} from '@kibitz/play';
import { table } from './table.ts';

type Column = readonly [heading: string, cells: readonly string[]];

/** Every legal move compared, and the advice in words. */
export function hintLines(analysis: Analysis): string[] {
  const { moves } = analysis;
  const ai = listOdds(analysis, 'ai');
  const yours = hasOwnOdds(moves.at(0), analysis) ? listOdds(analysis) : undefined;
  const isEndgame = ai && ai.odds[0].kind !== 'reach';
  const all: (Column | false | undefined)[] = [
    ['move', moves.map(({ direction }) => direction)],
    yours && [`you build ${yours.odds[0].tile}`, yours.odds.map(labelOdds)],
    ai && [`to ${isEndgame ? 'build' : 'reach'} ${ai.odds[0].tile}`, ai.odds.map(labelOdds)],
    moves.some(({ risk }) => risk > 0) && [
      'to lose at once',
      moves.map(({ risk }) => formatChance(risk)),
    ],
  ];
  const columns = all.filter((column) => typeof column === 'object');
  const rows = moves.map((_, rank) => columns.map(([, cells]) => cells[rank]));
  const whose = yours ? 'The chances to reach a tile' : 'The chances';
  return [
    describeHint(analysis),
    ...(yours ? [describeOutlook(yours.odds[0])] : []),
    ...table([columns.map(([heading]) => heading), ...rows]),
    ...(ai ? [isEndgame ? `${ai.caption}.` : `${whose} are those of the AI, playing on.`] : []),
  ];
}
