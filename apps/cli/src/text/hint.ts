import type { Analysis } from '@kibitz/engine';
import { formatChance, hasOwnOdds, listOdds, viewHint, type Whose } from '@kibitz/play';
import { table } from './table.ts';

interface Column {
  readonly heading: string;
  readonly cells: readonly string[];
  /** A sentence to go under the table. */
  readonly note?: string;
}

function figureColumns(analysis: Analysis, whose: Whose): Column[] {
  const list = listOdds(analysis, whose);
  const stake = analysis.moves.at(0)?.stake;
  if (list?.shows !== 'figures' || !stake) return [];
  const cells = list.labels;
  if (stake.kind === 'points') return [{ heading: 'points to come', cells }];
  if (analysis.moves[0].builds) return [{ heading: `to build ${stake.tile}`, cells }];
  if (stake.kind === 'yours' && whose === 'yours')
    return [{ heading: `you build ${stake.tile}`, cells }];
  const heading = `to reach ${analysis.target}`;
  if (whose === 'yours') return [{ heading, cells }];
  return [{ heading, cells, note: `The chances ${heading} are those of the AI, playing on.` }];
}

/** The advice in words, and every legal move compared by whatever tells them apart. */
export function hintLines(analysis: Analysis): string[] {
  const { moves } = analysis;
  const { text, outlook } = viewHint(analysis, 'yours');
  const columns = figureColumns(analysis, 'yours');
  if (hasOwnOdds(moves.at(0))) columns.push(...figureColumns(analysis, 'ai'));
  if (moves.some(({ risk }) => risk > 0)) {
    columns.push({
      heading: 'to lose at once',
      cells: moves.map(({ risk }) => formatChance(risk)),
    });
  }
  const grades = moves.map(({ grade = '' }) => grade);
  if (new Set(grades).size > 1) columns.push({ heading: 'grade', cells: grades });

  const rows = moves.map(({ direction }, rank) => [
    direction,
    ...columns.map(({ cells }) => cells[rank]),
  ]);
  return [
    text,
    ...(columns.length > 0
      ? table([['move', ...columns.map(({ heading }) => heading)], ...rows])
      : []),
    ...columns.flatMap(({ note }) => note ?? []),
    ...(outlook ? [outlook] : []),
  ];
}
