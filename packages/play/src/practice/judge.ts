import {
  type AnalyzeOptions,
  type Board,
  type Direction,
  isMarkedDown,
  type Level,
} from '@kibitz/engine';
import type { Lesson } from '../review/lesson.ts';
import type { Solver } from '../solver/types.ts';
import { capitalized } from '../words/moves.ts';
import { formatCount, formatOdds } from '../words/numbers.ts';
import { describeReason } from '../words/reasons.ts';
import { describeFault, describeNote } from '../words/verdicts.ts';
import type { Judged, Mark, Rating, Values } from './types.ts';

/** Waits for data that is on its way, and throws rather than take a stand-in's word. */
export async function judge(
  solver: Solver,
  board: Board,
  { fourRate, goal }: Pick<Judged, 'fourRate' | 'goal'>,
  level: Level,
): Promise<Judged> {
  const options: AnalyzeOptions = { fourRate, goal, level, explain: true };
  for (;;) {
    const { value, fallback } = await solver.analyze(board, options);
    if (fallback?.reason === 'unavailable') throw new Error(fallback.missing[0].reason);
    if (!fallback) {
      const moves = value.moves.map(({ value: _, grade = 'good', ...move }) => ({
        ...move,
        grade,
      }));
      return { board, fourRate, goal, target: value.target, evaluator: value.evaluator, moves };
    }
    await solver.awaitData();
  }
}

export function ratingOf({ moves }: Judged, direction: Direction): Rating | undefined {
  return moves.find((move) => move.direction === direction);
}

export const isRight = ({ grade }: Rating): boolean => !isMarkedDown(grade);

export function lessonAgainst({ board, fourRate, goal, moves }: Judged, wrong: Direction): Lesson {
  return { board, best: moves[0].direction, played: wrong, options: { fourRate, goal } };
}

/** The move that was made, and the best beside it if that was better. */
export function marksOf({ moves: [best] }: Judged, move: Rating): Mark[] {
  const yours: Mark = { direction: move.direction, label: 'yours', grade: move.grade };
  if (isRight(move)) return [yours];
  return [yours, { direction: best.direction, label: 'best', grade: 'best' }];
}

/** A table's values are good to one decimal. */
function formatExact(chance: number): string {
  return `${(Math.floor(chance * 1000) / 10).toFixed(1)}%`;
}

export function valuesOf({ moves, target }: Judged): Values {
  const listed = (caption: string, label: (move: Rating) => string): Values => ({
    caption,
    moves: moves.map((move) => ({
      direction: move.direction,
      grade: move.grade,
      label: label(move),
    })),
  });
  const tile = moves[0].exact?.tile;
  if (tile) {
    return listed(`Exact chance to build ${tile}`, ({ exact }) =>
      exact ? formatExact(exact.chance) : 'unknown',
    );
  }
  if (moves[0].points !== undefined) {
    return listed('Estimated points to come', ({ points = 0 }) =>
      formatCount(Math.round(Number(points.toPrecision(3)))),
    );
  }
  return listed(`The AI’s chance of ${target}`, (move) => {
    const odds = formatOdds(move.reach);
    // Grades look further ahead than the target, so two like figures can hide a difference.
    return !isRight(move) && odds === formatOdds(moves[0].reach) ? 'riskier' : odds;
  });
}

/** The coach's word on a move that was not right. */
export function describeMiss({ moves: [best], target }: Judged, move: Rating): string {
  const { direction, reason, points = 0, exact } = move;
  if (best.exact) {
    const why = reason ? describeReason(reason) : 'falls short';
    const against = exact ? `, against ${formatExact(exact.chance)}` : '';
    const had = `had ${formatExact(best.exact.chance)} to build the ${best.exact.tile}${against}`;
    return `${capitalized(direction)} ${why}. ${capitalized(best.direction)} ${had}.`;
  }
  return describeFault({
    ...move,
    played: direction,
    best: best.direction,
    target,
    reaches: { [best.direction]: best.reach },
    pointsLost: Math.max((best.points ?? 0) - points, 0),
  });
}

export function describeMatch({ moves: [best] }: Judged, move: Rating): string {
  const name = capitalized(move.direction);
  if (move.reason) return describeNote(move.direction, move.reason);
  return move.grade === 'best'
    ? `${name} was best.`
    : `${name} was about as good as ${best.direction}.`;
}
