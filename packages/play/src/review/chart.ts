import { GRADES, type GradedMove } from '@kibitz/engine';
import { costOf } from '../model/cost.ts';
import { formatOdds } from '../words/numbers.ts';
import { labelOdds, oddsOf, type Whose } from '../words/odds.ts';
import type { ChartPoint } from './types.ts';

/** The most points to come after any move, in a game that is played for points. */
function mostPointsOf(moves: readonly GradedMove[]): number {
  return moves.reduce(
    (most, { stake }) => Math.max(most, stake?.kind === 'points' ? stake.value : 0),
    0,
  );
}

/** The labels at a chart's top, middle and bottom. */
export function chartScale(moves: readonly GradedMove[]): string[] {
  const most = mostPointsOf(moves);
  return [1, 0.5, 0].map((share) =>
    most > 0
      ? labelOdds({ kind: 'points', tile: 0, value: share * most, cost: 0 })
      : formatOdds(share),
  );
}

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
  const most = mostPointsOf(moves);
  const points: ChartPoint[] = [];
  let tile: number | undefined;
  for (let column = 0; column < count; column++) {
    const from = Math.ceil((column * total) / count);
    const to = Math.min(moves.length, Math.ceil(((column + 1) * total) / count));
    if (from >= to) break;
    const tileBefore = tile;
    let worst = from;
    let height: number | undefined;
    for (let index = from; index < to; index++) {
      if (isWorse(moves[index], moves[worst])) worst = index;
      const odds = oddsOf(moves[index], moves[index], whose);
      if (!odds) continue;
      // The chances of two tiles do not compare, so a column shows the later one's.
      if (odds.tile !== tile) [tile, height] = [odds.tile, undefined];
      height = Math.min(
        height ?? 1,
        odds.kind === 'points' ? odds.value / (most || 1) : odds.value,
      );
    }
    const newTile = tileBefore !== undefined && tile !== tileBefore ? tile : undefined;
    points.push({ from, worst, grade: moves[worst].grade, height, newTile });
  }
  return points;
}

function isWorse(move: GradedMove, other: GradedMove): boolean {
  const rankOf = ({ grade = 'best' }: GradedMove): number => GRADES.indexOf(grade);
  return (rankOf(move) - rankOf(other) || costOf(move) - costOf(other)) > 0;
}
