import { describeStreak } from '../daily/words.ts';
import { findingsOf } from '../model/games.ts';
import { counted, formatCount, formatOdds } from '../words/numbers.ts';
import { formatAccuracy } from '../words/reviews.ts';
import { APART } from './labels.ts';
import type { KindProgress, Progress } from './progress.ts';
import { formatScore } from './trends.ts';

export const NO_PROGRESS =
  'Finish a game, and it shows here: your scores and accuracy over time, the tiles that you reach, and what most often goes wrong.';

/** The headline figures, each with its name. */
export function figuresOf(progress: KindProgress): [name: string, value: string][] {
  const { finished, best, meanScore, winRate, accuracy } = progress;
  const figures: [string, string | false][] = [
    ['Games', finished.length > 0 && formatCount(finished.length)],
    ['Best', formatCount(best)],
    ['Average', meanScore !== null && formatScore(meanScore)],
    ['Won', winRate !== null && formatOdds(winRate)],
    ['Accuracy', accuracy !== null && formatAccuracy(accuracy)],
  ];
  return figures.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** What the figures leave out, and why. It may be empty. */
export function describeLeftOut({
  origin,
  finished,
  unfinished,
  best,
  record,
}: KindProgress): string {
  const isUnranked = finished.every((game) => findingsOf(game)?.accuracy === null);
  return [
    origin !== 'own' && `Kept apart: ${APART[origin].why}.`,
    origin === 'own' &&
      record > best &&
      `Best is of these games; your record is ${formatCount(record)}.`,
    unfinished > 0 && `${counted(unfinished, 'game')} will count once won or lost.`,
    finished.length > 0 && isUnranked && 'The coach cannot rank most of these moves.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** What brings a player back. */
export function describeRoutine({ streak, puzzles }: Progress): string {
  const { total, learned, due } = puzzles;
  const daily = `Daily deal: ${describeStreak(streak).toLowerCase()}.`;
  if (total === 0) return daily;
  return `${counted(total, 'puzzle')}: ${formatCount(learned)} learned, ${formatCount(due)} due. ${daily}`;
}

/** `cause` is why the reviews have stopped, if they have. */
export function describeAwaiting(count: number, cause?: string): string {
  const awaiting = `${counted(count, 'game')} ${count === 1 ? 'awaits' : 'await'} review.`;
  return cause ? `${awaiting} The AI cannot go on: ${cause}.` : awaiting;
}
