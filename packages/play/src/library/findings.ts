// What progress keeps of a review. The review itself is a thousand times the size, goes stale with
// the engine, and stays out of backups.
import { type Game, isMistake, type Review } from '@kibitz/engine';
import * as v from 'valibot';
import { amount, type Format, writeRecord } from '../store/format.ts';
import { accuracyName } from '../store/names.ts';
import { accuracyWord } from '../words/reviews.ts';
import type { Saving } from './saving.ts';

export interface Findings {
  /** `null` where the coach could not rank most moves. */
  readonly accuracy: number | null;
  /** How many mistakes and blunders had each kind of reason. */
  readonly reasons: Readonly<Record<string, number>>;
}

/** Enough of a game to tell whether it has changed. */
type Ending = Pick<Game, 'moveCount' | 'score'>;

export const findings = v.object({
  accuracy: v.nullable(v.pipe(amount, v.maxValue(100))),
  reasons: v.record(v.string(), amount),
});

const FINDINGS: Format<Ending & Findings> = {
  title: 'The accuracy of a game',
  versions: [v.object({ moveCount: amount, score: amount, ...findings.entries })],
};

export async function readFindings(
  { records }: Saving,
  id: string,
  { moveCount, score }: Ending,
): Promise<Findings | undefined> {
  const stored = await records.readRecord(accuracyName(id), FINDINGS);
  if (stored?.moveCount !== moveCount || stored.score !== score) return undefined;
  return { accuracy: stored.accuracy, reasons: stored.reasons };
}

/** Throws where the store does. */
export async function keepFindings(
  { records, library }: Saving,
  id: string,
  review: Review,
): Promise<void> {
  const { moves, score } = review;
  const reasons: Record<string, number> = {};
  for (const { grade, reason } of moves) {
    if (reason && isMistake(grade)) reasons[reason.kind] = (reasons[reason.kind] ?? 0) + 1;
  }
  const accuracy = accuracyWord(review) === 'unsure' ? null : Math.floor(review.accuracy * 10) / 10;
  const record = { moveCount: moves.length, score, accuracy, reasons };
  await records.store.write(accuracyName(id), writeRecord(FINDINGS, record));
  await library.markChanged(id);
}
