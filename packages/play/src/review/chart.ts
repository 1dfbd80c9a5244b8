import { GRADES, type GradedMove } from '@kibitz/engine';
import { costOf } from '../model/cost.ts';
import { oddsOf, type Whose } from '../words/odds.ts';
import type { ChartPoint } from './types.ts';

/**
 * Sums `total` moves up in at most `columns` points. While a review runs, `moves` is shorter than
 * `total`, and the points found so far keep their places.
 */
export function chartPoints(
  moves: readonly GradedMove[],
  columns: number,
  total: number = moves.length,
  whose?: Whose,
): ChartPoint[] {
  const count = Math.min(columns, total);
  const points: ChartPoint[] = [];
  for (let column = 0; column < count; column++) {
    const from = Math.ceil((column * total) / count);
    const to = Math.min(moves.length, Math.ceil(((column + 1) * total) / count));
    if (from >= to) break;
    let worst = from;
    let chance: number | undefined;
    for (let index = from; index < to; index++) {
      if (isWorse(moves[index], moves[worst])) worst = index;
      const odds = oddsOf(moves[index], moves[index], whose);
      if (odds) chance = Math.min(chance ?? 1, odds.chance);
    }
    points.push({ from, worst, grade: moves[worst].grade, chance });
  }
  return points;
}

function isWorse(move: GradedMove, other: GradedMove): boolean {
  return move.grade === other.grade
    ? costOf(move) > costOf(other)
    : GRADES.indexOf(move.grade) > GRADES.indexOf(other.grade);
}
