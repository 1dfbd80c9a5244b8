import { commonText } from '../catalogue/en/common.ts';
import { apartText, progressText } from '../catalogue/en/progress.ts';
import { reviewText } from '../catalogue/en/review.ts';
import { sentences } from '../catalogue/join.ts';
import { describeStreak } from '../daily/words.ts';
import { findingsOf } from '../model/games.ts';
import type { GameSummary } from '../model/types.ts';
import { describeTally } from '../practice/puzzles/words.ts';
import { formatCount, formatOdds } from '../words/numbers.ts';
import { formatAccuracy } from '../words/reviews.ts';
import type { KindProgress, Progress } from './progress.ts';
import { formatScore } from './trends.ts';

const bestAmong = (games: readonly GameSummary[]): number =>
  games.reduce((best, { score }) => Math.max(best, score), 0);

/** The headline figures of the finished games, each with its name. */
export function figuresOf({
  finished,
  meanScore,
  winRate,
  accuracy,
}: KindProgress): [name: string, value: string][] {
  const figures: [string, string | false][] = [
    [progressText.games(), finished.length > 0 && formatCount(finished.length)],
    [commonText.best(), finished.length > 0 && formatCount(bestAmong(finished))],
    [progressText.average(), meanScore !== null && formatScore(meanScore)],
    [progressText.won(), winRate !== null && formatOdds(winRate)],
    [
      commonText.accuracy(),
      accuracy !== null && reviewText.outOfHundred({ figure: formatAccuracy(accuracy) }),
    ],
  ];
  return figures.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** What the figures leave out, and why. It may be empty. */
export function describeLeftOut({ origin, finished, unfinished, record }: KindProgress): string {
  const hasFinished = finished.length > 0;
  return sentences(
    origin !== 'own' && apartText[origin](),
    origin === 'own' &&
      hasFinished &&
      record > bestAmong(finished) &&
      progressText.record({ score: record }),
    unfinished > 0 && progressText.unfinished({ count: unfinished }),
    hasFinished &&
      finished.every((game) => findingsOf(game)?.accuracy === null) &&
      progressText.unranked(),
  );
}

/** What brings a player back. */
export function describeRoutine({ streak, puzzles }: Progress): string {
  return sentences(
    puzzles.total > 0 && describeTally(puzzles),
    progressText.routine({ streak: describeStreak(streak) }),
  );
}

/** `cause` is why the reviews have stopped, if they have. */
export function describeAwaiting(count: number, cause?: string): string {
  return sentences(progressText.awaiting({ count }), cause && progressText.stalled({ cause }));
}
