import { GRADES, type GradedMove } from '@kibitz/engine';
import type { ChartPoint } from './types.ts';

/**
 * Sums `total` moves up in at most `columns` points. While a review runs, `moves` is shorter than
 * `total`, and the points found so far keep their places.
 */
export function chartPoints(
  moves: readonly GradedMove[],
  columns: number,
  total: number = moves.length,
): ChartPoint[] {
  const count = Math.min(columns, total);
  const points: ChartPoint[] = [];
  for (let column = 0; column < count; column++) {
    const from = Math.ceil((column * total) / count);
    const to = Math.min(moves.length, Math.ceil(((column + 1) * total) / count));
    if (from >= to) break;
    let worst = from;
    let chance = 1;
    for (let index = from; index < to; index++) {
      if (isWorse(moves[index], moves[worst])) worst = index;
      chance = Math.min(chance, moves[index].reach ?? moves[index].chance);
    }
    points.push({ from, worst, grade: moves[worst].grade, chance });
  }
  return points;
}

function isWorse(move: GradedMove, other: GradedMove): boolean {
  return move.grade === other.grade
    ? move.cost > other.cost
    : GRADES.indexOf(move.grade) > GRADES.indexOf(other.grade);
}
