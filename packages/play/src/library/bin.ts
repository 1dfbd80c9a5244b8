// When a deleted game is erased. The time of its deletion cannot settle that, since the clock may
// have been wrong then, and the deletion may have come from another device long after. So each
// device counts the time that it sees pass.
import * as v from 'valibot';
import { DAY } from '../model/clock.ts';
import type { GameSummary } from '../model/types.ts';
import { amount, time } from '../store/fields.ts';
import { record } from '../store/format.ts';
import type { Records } from '../store/records.ts';

/** A deleted game can be brought back for at least so many days. */
export const DAYS_KEPT = 30;

/** The time counted, and apart from it the longest gap between two looks, which may be a clock's jump. */
type Wait = readonly [counted: number, longestGap: number];

interface Bin {
  readonly lookedAt: number;
  /** By `keyOf`. One that has run out stays, so that no backup brings that deletion back. */
  readonly waits: Readonly<Record<string, Wait>>;
}

/** Without it, every deleted game is only kept longer. */
export const BIN = record<Bin>({
  title: 'The note of your deleted games',
  name: 'bin.json',
  versions: [v.object({ lookedAt: time, waits: v.record(v.string(), v.tuple([amount, amount])) })],
  merge: 'derived',
});

type Deletion = Pick<GameSummary, 'id' | 'notes'>;

const keyOf = ({ id, notes }: Deletion): string => `${id} ${notes.deletedAt}`;
const hasRunOut = ([counted]: Wait): boolean => counted > DAYS_KEPT * DAY;

/**
 * Counts the time since the last look for each deleted game. Gives a test of whether a deletion's
 * time is up, which also knows those that were erased before.
 */
export async function lookInBin(
  records: Records,
  deleted: readonly Deletion[],
  now: number,
): Promise<(deletion: Deletion) => boolean> {
  const { lookedAt = now, waits: before = {} } = (await records.read(BIN)) ?? {};
  const gap = Math.max(0, now - lookedAt);
  const waits = Object.fromEntries(Object.entries(before).filter(([, wait]) => hasRunOut(wait)));
  for (const key of deleted.map(keyOf)) {
    const wait = before[key];
    waits[key] = wait ? [wait[0] + Math.min(gap, wait[1]), Math.max(gap, wait[1])] : [0, 0];
  }
  if (deleted.length > 0 || Object.keys(waits).length < Object.keys(before).length) {
    // With a full store the games are only kept longer.
    await records.update(BIN, () => ({ lookedAt: now, waits })).catch(() => {});
  }
  return (deletion) => hasRunOut(waits[keyOf(deletion)] ?? [0, 0]);
}
