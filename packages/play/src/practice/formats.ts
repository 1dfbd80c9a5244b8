import { DIRECTIONS, GRADES, LIMITS, type Stake } from '@kibitz/engine';
import * as v from 'valibot';
import { isTile } from '../model/games.ts';
import { evaluator, plan, reason, stakeKind } from '../review/kept-format.ts';
import { amount, gameId, share, tile, time } from '../store/fields.ts';
import { log, record } from '../store/format.ts';
import { summaries } from '../store/summaries.ts';
import type { Puzzle, PuzzleEvent, Rating, Result } from './types.ts';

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
  cells: v.exactOptional(v.array(count)),
  points: v.exactOptional(amount),
  yours: v.exactOptional(share),
  builds: v.exactOptional(
    v.object({ tile, chance: share, first: v.exactOptional(v.literal(true)) }),
  ),
  exact: v.exactOptional(v.object({ tile, chance: share })),
});

const position = {
  board,
  fourRate: share,
  goal: v.nullable(v.pipe(v.number(), v.check(isTile))),
  target: amount,
  next: v.exactOptional(amount),
  plan: v.fallback(v.optional(plan), undefined),
  evaluator,
  played: direction,
  source: v.optional(v.object({ gameId, move: count })),
};

const stakedRating = v.object({
  ...rating.entries,
  stake: v.exactOptional(
    v.object({ kind: stakeKind, value: amount, cost: amount, tile: v.exactOptional(amount) }),
  ),
  better: v.exactOptional(direction),
  instead: v.fallback(v.optional(plan), undefined),
});

/** The first version had no stakes, so each move gets the figure that it was shown with then. */
function withStakes(puzzle: Puzzle): Puzzle {
  const { moves, next, target } = puzzle;
  function figureOf({ points, exact, builds = exact, yours, reach }: Rating): Omit<Stake, 'cost'> {
    if (points !== undefined) return { kind: 'points', value: points };
    if (builds)
      return {
        kind: 'first' in builds ? 'reach' : 'twin',
        tile: builds.tile,
        value: builds.chance,
      };
    return yours !== undefined && next
      ? { kind: 'yours', tile: next, value: yours }
      : { kind: 'reach', tile: target, value: reach };
  }
  const figures = moves.map(figureOf);
  if (puzzle.evaluator === 'heuristic' || figures.some(({ tile }) => tile !== figures[0].tile))
    return puzzle;
  const stakeAt = (at: number): Stake => ({
    ...figures[at],
    cost: Math.max(figures[0].value - figures[at].value, 0),
  });
  return { ...puzzle, moves: moves.map((move, at) => ({ ...move, stake: stakeAt(at) })) };
}

function eventsOf(puzzle: v.GenericSchema<unknown, Puzzle>): v.GenericSchema<unknown, PuzzleEvent> {
  const isSound = ({ moves, played }: Puzzle): boolean =>
    moves.some((move) => move.direction === played);
  return v.variant('kind', [
    v.object({ kind: v.literal('made'), at: time, puzzle: v.pipe(puzzle, v.check(isSound)) }),
    v.object({
      kind: v.picklist(['solved', 'missed', 'dropped', 'kept']),
      at: time,
      clock: v.exactOptional(time),
    }),
  ]);
}

/** The puzzle, and then its answers. The schedule is not stored: it follows from the answers. */
export const PUZZLE = log<PuzzleEvent>({
  title: 'A puzzle',
  name: 'practice/puzzles/*.jsonl',
  versions: [
    eventsOf(
      v.pipe(
        v.object({ ...position, moves: v.array(rating) }),
        v.transform((puzzle) => withStakes(puzzle)),
      ),
    ),
    eventsOf(v.object({ ...position, moves: v.array(stakedRating) })),
  ],
});

export const RESULTS = log<Result>({
  title: 'The record of your practice',
  name: 'practice/results.jsonl',
  versions: [
    v.variant('kind', [
      v.object({ kind: v.literal('tutorial'), at: time, id: v.string() }),
      v.object({
        kind: v.literal('endgame'),
        at: time,
        id: v.string(),
        seed: v.exactOptional(count),
        scored: count,
        matched: count,
        longestStreak: count,
        built: v.exactOptional(v.boolean()),
      }),
    ]),
  ],
});

/** `null` stands for a puzzle that is dropped. */
export const PUZZLE_INDEX = summaries(
  { title: 'The list of your puzzles', name: 'practice/working/index.json' },
  PUZZLE,
  v.nullable(
    v.object({ key: v.string(), since: v.number(), due: v.number(), learned: v.boolean() }),
  ),
);

/** The games whose mistakes have been collected, each with a number that changes as it is played. */
export const SEARCHED = record({
  title: 'The note of games searched for puzzles',
  name: 'practice/working/searched.json',
  versions: [v.object({ games: v.record(v.string(), time) })],
  merge: 'derived',
});

export const ENDGAME_UNDER_WAY = record({
  title: 'An endgame under way',
  name: 'practice/working/endgame-*.json',
  versions: [v.object({ game: v.string(), hidden: v.boolean() })],
  /** The longer game. Between two of one length, any order will do that is always the same. */
  merge(one, other) {
    const rank = (run: typeof one): string =>
      `${String(run.game.length).padStart(16)} ${JSON.stringify(run)}`;
    return rank(one) < rank(other) ? other : one;
  },
});
