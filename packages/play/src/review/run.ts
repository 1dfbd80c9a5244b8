import {
  analyzeOptionsFor,
  type Game,
  type GradedMove,
  type Review,
  skillShownBy,
  summarizeReview,
} from '@kibitz/engine';
import { createObservable } from '../model/observable.ts';
import { fallbackOf } from '../solver/fallback.ts';
import type { Solver } from '../solver/types.ts';
import { habitOf } from '../words/habits.ts';
import { keptReviews } from './kept.ts';
import type { ReviewProgress, ReviewRun, ReviewRunOptions } from './types.ts';

/** Few enough that results flow and a hint gets its turn, many enough that messages are cheap. */
const MOVES_PER_SHARE = 64;
/** With a second share waiting, a worker never idles while the first is on its way back. */
const SHARES_PER_SOLVER = 2;
/** Later moves on 4×4 need other data, so the opening's is loaded by one solver and not by all. */
const OPENING_MOVES = 2048;

export function startReview(
  game: Game,
  { solvers, keptIn, findSkill, ...given }: ReviewRunOptions,
): ReviewRun {
  let options = analyzeOptionsFor(game, given);
  const total = game.moveCount;
  const moves: GradedMove[] = [];
  const { getState, subscribe, update } = createObservable<ReviewProgress>({
    status: 'running',
    moves,
    done: 0,
    total,
    review: undefined,
    habit: undefined,
    error: undefined,
    fallback: undefined,
  });
  /** Shares that came back before an earlier one, by the index of their first move. */
  const early = new Map<number, GradedMove[]>();
  const opening = { next: 0, end: Math.min(OPENING_MOVES, Math.floor(total / solvers.length)) };
  const rest = { next: opening.end, end: total };

  const running = (): boolean => getState().status === 'running';
  function end(outcome: Partial<ReviewProgress>): void {
    if (running()) update(outcome);
  }

  function finish(review: Review): void {
    end({ status: 'done', review, habit: habitOf(game, review), moves: review.moves, done: total });
  }

  async function work(solver: Solver, index: number): Promise<void> {
    for (const part of index === 0 ? [opening, rest] : [rest, opening]) await workOn(part, solver);
  }

  async function workOn(part: { next: number; end: number }, solver: Solver): Promise<void> {
    while (running() && part.next < part.end) {
      const from = part.next;
      part.next = Math.min(part.end, from + MOVES_PER_SHARE);
      const { value, fallback } = await solver.grade([...game.turns(from, part.next)], options);
      if (!running()) return;
      early.set(from, value);
      for (let share = early.get(moves.length); share; share = early.get(moves.length)) {
        early.delete(moves.length);
        moves.push(...share);
      }
      update({ done: moves.length, fallback: fallbackOf([getState().fallback, fallback]) });
    }
  }

  async function gradeAll(): Promise<void> {
    const { level = 'normal' } = given;
    const kept = keptIn && (await keptReviews(keptIn.store).read(keptIn.id, game, level));
    if (kept) return finish(kept);

    const skill = given.skill ?? (await findSkill?.()) ?? skillShownBy(game);
    options = { ...options, skill };
    await Promise.all(Array.from({ length: SHARES_PER_SOLVER }, () => solvers.map(work)).flat());
    if (!running()) return;
    const review = { ...summarizeReview(game, moves), skill };
    if (keptIn) await keptReviews(keptIn.store).keep(keptIn.id, game, level, review);
    finish(review);
  }

  const finished = new Promise<ReviewProgress>((resolve) => {
    subscribe(() => running() || resolve(getState()));
  });
  gradeAll().catch((error: Error) => end({ status: 'failed', error }));

  return { getState, subscribe, finished, cancel: () => end({ status: 'cancelled' }) };
}
