import type { Analysis } from '@kibitz/engine';
import { describeHint, formatChance, formatOdds } from '@kibitz/play';
import { table } from './table.ts';

/** Every legal move compared, and the advice in words. */
export function hintLines(analysis: Analysis): string[] {
  const { moves, target } = analysis;
  const isRisky = moves.some(({ risk }) => risk > 0);
  const rows = moves.map(({ direction, reach, risk }) => [
    direction,
    formatOdds(reach),
    formatChance(risk),
  ]);
  const columns = [['move', `to reach ${target}`, 'to lose at once'], ...rows];
  return [
    describeHint(analysis),
    ...table(columns.map((row) => row.slice(0, isRisky ? 3 : 2))),
    'The chances are those of the AI, playing on.',
  ];
}
