import { DIRECTIONS, GRADES, LIMITS } from '@kibitz/engine';
import * as v from 'valibot';
import { reason } from '../review/kept-format.ts';
import { amount, type Format, share, tile, time } from '../store/format.ts';
import { isTile } from '../words/commands.ts';
import type { PuzzleEvent, Result } from './types.ts';

const isSide = (length: number): boolean => length >= LIMITS.minSide && length <= LIMITS.maxSide;
const board = v.pipe(
  v.array(v.array(tile)),
  v.check(
    (rows) =>
      isSide(rows.length) &&
      rows.every(({ length }) => isSide(length) && length === rows[0].length),
  ),
);
const direction = v.picklist(DIRECTIONS);
const count = v.pipe(amount, v.integer());

const rating = v.object({
  direction,
  grade: v.picklist(GRADES),
  chance: share,
  reach: share,
  risk: share,
  // The coach's reasons may change, and a puzzle is worth keeping without its own.
  reason: v.fallback(v.optional(reason), undefined),
  points: v.exactOptional(amount),
  exact: v.exactOptional(v.object({ tile, chance: share })),
});

const puzzle = v.pipe(
  v.object({
    board,
    fourRate: share,
    goal: v.nullable(v.pipe(v.number(), v.check(isTile))),
    target: amount,
    evaluator: v.picklist(['learned', 'heuristic']),
    moves: v.array(rating),
    played: direction,
    source: v.optional(v.object({ gameId: v.pipe(v.string(), v.regex(/^[^/\\]+$/)), move: count })),
  }),
  v.check(({ moves, played }) => moves.some((move) => move.direction === played)),
);

/** A line of one puzzle's log. The schedule is not stored: it follows from the answers. */
export const PUZZLE_EVENT: Format<PuzzleEvent> = {
  title: 'A puzzle',
  versions: [
    v.variant('kind', [
      v.object({ kind: v.literal('made'), at: time, puzzle }),
      v.object({
        kind: v.picklist(['solved', 'missed', 'dropped', 'kept']),
        at: time,
        clock: v.exactOptional(time),
      }),
    ]),
  ],
};

export const RESULT: Format<Result> = {
  title: 'Your practice results',
  versions: [
    v.variant('kind', [
      v.object({ kind: v.literal('tutorial'), at: time, id: v.string() }),
      v.object({
        kind: v.literal('endgame'),
        at: time,
        id: v.string(),
        scored: count,
        matched: count,
        longestStreak: count,
      }),
    ]),
  ],
};

/** Part of a puzzle's standing, or `null` once it is dropped. */
export type QueueEntry = readonly [due: number, learned: boolean, since: number] | null;

export const QUEUE: Format<{ readonly puzzles: Readonly<Record<string, QueueEntry>> }> = {
  title: 'The queue of puzzles',
  versions: [
    v.object({
      puzzles: v.record(v.string(), v.nullable(v.tuple([v.number(), v.boolean(), v.number()]))),
    }),
  ],
};

export interface Tally {
  readonly learned: number;
  /** The last day on which a wait began. */
  readonly latest: number;
  readonly dueByDay: readonly (readonly [day: number, puzzles: number])[];
}

export const COUNTS: Format<Tally> = {
  title: 'The count of puzzles',
  versions: [
    v.object({
      learned: count,
      latest: v.number(),
      dueByDay: v.array(v.tuple([v.number(), count])),
    }),
  ],
};

/** The games whose mistakes have been collected, each with its `savedAt` of that time. */
export const SEARCHED: Format<{ readonly games: Readonly<Record<string, number>> }> = {
  title: 'The note of games searched for puzzles',
  versions: [v.object({ games: v.record(v.string(), time) })],
};

export const ENDGAME_UNDER_WAY: Format<{ readonly game: string; readonly hidden: boolean }> = {
  title: 'An endgame under way',
  versions: [v.object({ game: v.string(), hidden: v.boolean() })],
};
