// Whether a game is deleted, once its copies from several devices have met. The later act wins:
// deleting it, bringing it back, or playing on in it.
import { annotateSave } from '@kibitz/engine';
import * as v from 'valibot';
import { amount, time } from '../store/fields.ts';
import type { SavedGame } from './save.ts';

/**
 * A deletion, or a bringing back. `reach` is the length of the game's history at that moment: the
 * decision is about every state that has gone on from there.
 */
type Decision = readonly [at: number, isDeleted: boolean, reach: number];

/** What one copy of a game knows. */
export interface Decided {
  readonly text: string;
  readonly history: string;
  readonly deletedAt: number | undefined;
  readonly playedAt: number;
  readonly decisions: readonly Decision[];
}

const optionalTime = v.fallback(v.nullish(time), undefined);
const NOTE = v.object({
  playedAt: optionalTime,
  deletedAt: optionalTime,
  undeletedAt: optionalTime,
  /** Only a restore writes this: the decisions that it found in other copies. */
  decisions: v.fallback(v.optional(v.array(v.tuple([amount, v.boolean(), amount]))), undefined),
});

/** A line that notes nothing but decisions. */
const DECISION_LINE =
  /\n#\{(?:"(?:deletedAt|undeletedAt)":\w+,?|"decisions":[[\]\w,]+)+\} [\da-f]+/g;

export const withoutDecisions = (text: string): string => text.replace(DECISION_LINE, '');

/**
 * A save's notes are in the order of the acts, whatever the clock said. So each act is dated after
 * all those before it, and one that follows another on any device wins over it.
 */
export function readDecisions(text: string, history: string, saved: SavedGame): Decided {
  const decisions: Decision[] = [];
  let own: Decision | undefined;
  let [latest, playedAt] = [0, 0];
  for (const given of saved.save?.notes ?? []) {
    const note = v.parse(NOTE, Object(given));
    if (note.playedAt) {
      latest = Math.max(latest, note.playedAt);
      playedAt = latest;
    }
    for (const decision of note.decisions ?? []) {
      decisions.push(decision);
      latest = Math.max(latest, decision[0]);
    }
    if (note.decisions || note.deletedAt === undefined) continue;
    latest = Math.max(latest + 1, note.deletedAt ?? note.undeletedAt ?? 0);
    own = [latest, note.deletedAt !== null, history.length];
  }
  if (own) decisions.push(own);
  return { text, history, deletedAt: saved.notes.deletedAt, playedAt, decisions };
}

/** Later first. Of two at one moment, keeping the game comes first. */
const byPrecedence = (one: Decision, other: Decision): number =>
  other[0] - one[0] || Number(one[1]) - Number(other[1]) || one[2] - other[2];

/** The save of `state`, once it has heard every decision that `copies` made about it. */
export function withDecisions(state: Decided, copies: readonly Decided[]): string {
  const heard = copies.flatMap(({ history, decisions }) =>
    decisions.filter(([, , reach]) => state.history.startsWith(history.slice(0, reach))),
  );
  const all = [...state.decisions, ...heard].sort(byPrecedence);
  // An earlier decision still matters where it reaches further back, to a copy that has parted.
  const standing = all.filter(([, , reach], at) => all.slice(0, at).every((d) => d[2] > reach));
  const news = standing.filter((decision) => !state.decisions.includes(decision));
  if (news.length === 0) return state.text;
  const [[at, isDeleted]] = standing;
  const deletedAt = isDeleted && at > state.playedAt ? (state.deletedAt ?? at) : null;
  return annotateSave(state.text, { deletedAt, decisions: news });
}
