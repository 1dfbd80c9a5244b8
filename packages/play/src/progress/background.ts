import type { Controller } from '../controller/types.ts';
import { earnedDays } from '../daily/daily.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import type { ReviewRun } from '../review/types.ts';
import { awaitingReview, reviewStored } from '../review/unasked.ts';
import type { Fallback, Solver } from '../solver/types.ts';
import { causeOf } from '../words/cause.ts';
import { labelOf } from './labels.ts';

/** Time for a player to take the last move back, or to ask for the review in person. */
const QUIET_TIME = 2000;

interface BackgroundState {
  /** Goes up with each game reviewed. */
  readonly reviewed: number;
  /** The data for want of which some games wait. */
  readonly lacking: Fallback | undefined;
  /** Why else the last round stopped short. */
  readonly problem: string | undefined;
}

/** Every function works unbound. */
export interface BackgroundReviews extends Observable<BackgroundState> {
  /** Looks for games to review now. */
  hurry(): void;
  /** Leaves the machine to other work, until the function that it returns is called. */
  pause(): () => void;
}

/**
 * Reviews each finished game soon after its end, and earlier ones, while the AI is not playing.
 * Each round takes a solver that play does not use, so that no hint waits behind a review.
 */
export function reviewInBackground<Spare extends Solver>(
  controller: Controller,
  spareSolver: () => Spare,
  release?: (solver: Spare) => void,
): BackgroundReviews {
  const { saving } = controller;
  const { getState, subscribe, update } = createObservable<BackgroundState>({
    reviewed: 0,
    lacking: undefined,
    problem: undefined,
  });
  let pauses = 0;
  let isWorking = false;
  let isWanted = false;
  let run: ReviewRun | undefined;
  let cancelTimer = (): void => {};
  const mustWait = (): boolean => pauses > 0 || controller.getState().aiMovesLeft > 0;

  async function round(): Promise<Fallback | undefined> {
    const shelves = await saving.library.list();
    await earnedDays(saving, shelves);
    const games = awaitingReview(shelves.kept, controller.getState().gameId);
    if (games.length === 0 || mustWait()) return undefined;

    const solver = spareSolver();
    /** By kind, since the others of a kind are likely to lack the same. */
    const lacking = new Map<string, Fallback>();
    try {
      for (const game of games) {
        if (mustWait()) break;
        if (lacking.has(labelOf(game))) continue;
        const outcome = await reviewStored(saving, solver, game.id, (started) => {
          run = started;
          if (mustWait()) run.cancel();
        });
        if (outcome?.error) throw outcome.error;
        if (outcome?.fallback) lacking.set(labelOf(game), outcome.fallback);
        if (outcome?.review) update({ reviewed: getState().reviewed + 1 });
      }
    } finally {
      release?.(solver);
    }
    return [...lacking.values()].at(0);
  }

  async function work(): Promise<void> {
    isWanted = true;
    if (isWorking) return;
    isWorking = true;
    while (isWanted && !mustWait()) {
      isWanted = false;
      update(
        await round().then(
          (lacking) => ({ lacking, problem: undefined }),
          (error) => ({ lacking: undefined, problem: causeOf(error) }),
        ),
      );
    }
    isWorking = false;
  }

  function reconsider(): void {
    cancelTimer();
    if (mustWait()) run?.cancel();
    else cancelTimer = saving.clock.after(QUIET_TIME, work);
  }

  let situation = '';
  function watch(): void {
    const { gameId, game, aiMovesLeft } = controller.getState();
    const before = situation;
    situation = `${gameId} ${game.status} ${aiMovesLeft > 0}`;
    if (situation !== before) reconsider();
  }
  controller.subscribe(watch);
  watch();

  return {
    getState,
    subscribe,
    hurry() {
      update({ lacking: undefined, problem: undefined });
      void work();
    },
    pause() {
      pauses++;
      reconsider();
      return () => {
        pauses--;
        reconsider();
      };
    },
  };
}
