import { type Direction, type Game, writeGame } from '@kibitz/engine';
import { createObservable, type Observable } from '../../model/observable.ts';
import { nameOf } from '../../store/format.ts';
import { causeOf } from '../../words/cause.ts';
import { ENDGAME_UNDER_WAY, RESULTS } from '../formats.ts';
import type { Practice } from '../practice.ts';
import { hasTwin, isAtEnd, twinOf } from './endgames.ts';
import { createScorer, isClearMiss, matchesOf, type Scored } from './scoring.ts';

export interface RunState {
  readonly game: Game;
  readonly hidden: boolean;
  /** From the first move on. The player may be ahead of it. */
  readonly scored: readonly Scored[];
  /** How many misses are among the puzzles. */
  readonly puzzles: number;
  readonly hasEnded: boolean;
  /** Why scoring has stopped. */
  readonly problem: string | undefined;
}

export interface EndgameRun extends Observable<RunState> {
  move(direction: Direction): boolean;
  setHidden(hidden: boolean): void;
  end(): void;
  close(): void;
}

/** Plays one endgame on from `first`, whose moves so far are scored afresh. It is saved as it goes. */
export function startRun(practice: Practice, id: string, first: Game, hidden: boolean): EndgameRun {
  const { solver, puzzles, records, store, clock } = practice;
  const { prepare, score } = createScorer(solver, first.settings.fourRate);
  const { getState, subscribe, update } = createObservable<RunState>({
    game: first,
    hidden,
    scored: [],
    puzzles: 0,
    hasEnded: isAtEnd(first),
    problem: undefined,
  });
  let isClosed = false;
  let scoring = Promise.resolve();
  let saving: Promise<unknown> = Promise.resolve();

  function save(): void {
    const underWay = (): { game: string; hidden: boolean } => ({
      game: writeGame(getState().game),
      hidden: getState().hidden,
    });
    saving = saving.then(() =>
      records.attempt(() => records.update(ENDGAME_UNDER_WAY, underWay, id)),
    );
  }

  /** Runs after the scoring that was asked for earlier. What is left undone is done on resuming,
   * but a run that has ended is scored to its last move, so that it has its result. */
  function inTurn(task: () => Promise<unknown>): void {
    const isLeft = (): boolean => isClosed && !getState().hasEnded;
    scoring = scoring
      .then(async () => void (isLeft() || getState().problem || (await task())))
      .catch((error) => update({ problem: causeOf(error) }));
  }

  async function scoreNext(): Promise<void> {
    const { game, scored } = getState();
    const [{ board, direction }] = game.turns(scored.length, scored.length + 1);
    const result = await score(board, direction);
    update({ scored: [...scored, result] });
    if (!isClearMiss(result)) return;
    await records.attempt(async () => {
      await puzzles.add({ ...result.position, played: direction });
      if (!(await puzzles.find(board))?.dropped) update({ puzzles: getState().puzzles + 1 });
    });
  }

  async function noteResult(): Promise<void> {
    const { streak: _, ...matches } = matchesOf(getState().scored);
    const { game } = getState();
    const outcome = twinOf(game) && isAtEnd(game) && { built: hasTwin(game) };
    const result = {
      kind: 'endgame',
      at: clock.now(),
      id,
      seed: game.settings.seed,
      ...matches,
      ...outcome,
    } as const;
    await saving;
    await records.attempt(async () => {
      if (matches.scored > 0) await records.add(RESULTS, result);
      await store.remove(nameOf(ENDGAME_UNDER_WAY, id));
    });
  }

  function lookAhead(): void {
    const { game, hasEnded } = getState();
    inTurn(async () => (hasEnded ? noteResult() : game === getState().game && prepare(game.board)));
  }

  // Finishing removed the save of an endgame that is now played on.
  if (first.moveCount > 0) save();
  for (let move = 0; move < first.moveCount; move++) inTurn(scoreNext);
  lookAhead();
  return {
    getState,
    subscribe,
    move(direction) {
      const before = getState();
      const game = before.hasEnded ? before.game : before.game.move(direction);
      if (game === before.game) return false;
      update({ game, hasEnded: isAtEnd(game) });
      save();
      inTurn(scoreNext);
      lookAhead();
      return true;
    },
    setHidden(hidden) {
      update({ hidden });
      save();
    },
    end() {
      update({ hasEnded: true });
      lookAhead();
    },
    close() {
      isClosed = true;
    },
  };
}
