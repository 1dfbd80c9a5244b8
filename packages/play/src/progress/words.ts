import type { Reason } from '@kibitz/engine';
import { describeStreak } from '../daily/words.ts';
import type { Origin } from '../own-play.ts';
import { describeKind } from '../text/kinds.ts';
import { counted, formatCount, formatOdds } from '../text/numbers.ts';
import { formatAccuracy } from '../text/reviews.ts';
import type { LedgerGame } from './ledger-format.ts';
import type { KindProgress, Progress } from './progress.ts';
import { formatScore } from './trends.ts';

export type ReasonKind = Reason['kind'];

export const NO_PROGRESS =
  'Finish a game, and it shows here: your scores and accuracy over time, the tiles that you reach, and what most often goes wrong.';

/** Each kind of reason as a habit, with no tile named. */
export const REASON_NAMES: Readonly<Record<ReasonKind, string>> = {
  'misses-win': 'Passing up the win',
  loses: 'Ending the game needlessly',
  'risks-loss': 'Risking a loss to the next tile',
  'raises-risk': 'Taking the greater of two risks',
  'risks-trap': 'Risking a loss a few tiles on',
  'leaves-corner': 'Leaving the corner',
  'misses-corner': 'Not taking the corner',
  'forces-move': 'Risking a forced move',
  'opens-row': 'Opening the main row',
  'opens-column': 'Opening the main column',
  buries: 'Burying a small tile',
  'misses-merge': 'Missing a merge',
  'parts-pair': 'Leaving a pair apart',
  'breaks-chain': 'Breaking the chain',
};

const APART: Readonly<Record<Exclude<Origin, 'own'>, { tag: string; why: string }>> = {
  ai: { tag: 'with the AI', why: 'the AI made or advised some moves' },
  retry: { tag: 'retries', why: 'these go on from the middle of other games' },
  imported: { tag: 'imported', why: 'these were played elsewhere' },
  unknown: { tag: 'assisted, older', why: 'nothing says whether the AI moved in these' },
};

export function isKnownReason(reason: string): reason is ReasonKind {
  return Object.hasOwn(REASON_NAMES, reason);
}

/** `2048 · 4×4 · imported`. */
export function labelOf({ kind, origin }: LedgerGame): string {
  if (origin === 'own') return describeKind(kind);
  return `${describeKind({ ...kind, assisted: false })} · ${APART[origin].tag}`;
}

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
export function describeLeftOut({ origin, finished, unfinished }: KindProgress): string {
  const isUnranked = finished.every(({ findings }) => findings?.accuracy === null);
  return [
    origin !== 'own' && `Kept apart: ${APART[origin].why}.`,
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
