// The adviser's way of playing, on a copy of a position that is never saved.

import {
  analyzeOptionsFor,
  type Direction,
  type Game,
  type Referee,
  type Tile,
} from '@kibitz/engine';
import { noticeText } from '../catalogue/en/game.ts';
import type { PlayState } from '../controller/types.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import type { Exploration } from '../review/exploration.ts';
import { LatestOnly } from '../solver/latest-only.ts';
import type { Solver } from '../solver/types.ts';
import { causeOf } from '../words/cause.ts';

/** What comes after a move: a tile by the game's own rules, or this one where the player puts it. */
export type NewTile = 'chance' | 2 | 4;

export interface ExploreState extends Pick<PlayState, 'game' | 'hint' | 'pending'> {
  readonly newTile: NewTile;
  /** Why there is no hint. */
  readonly problem: string | undefined;
}

/** Every function works unbound. */
export interface Explorer extends Observable<ExploreState> {
  /** False where nothing moves. Unless the tile is left to chance, the move waits in `pending`. */
  move(direction: Direction): boolean;
  /** Leaving it to chance completes a pending move. */
  chooseTile(newTile: NewTile): void;
  /** Completes the pending move, with a tile by chance if none is given. Throws for an impossible one. */
  supplyTile(tile?: Tile): void;
  /** Takes back the pending move, or else the last one. */
  back(): void;
  /** What would start it again at this point. */
  saved(): Exploration;
}

export function startExploring(
  engine: Referee,
  solver: Solver,
  exploration: Exploration,
): Explorer {
  const { start, options, steps } = exploration;
  const searches = new LatestOnly();
  const { getState, subscribe, update } = createObservable<ExploreState>({
    game: steps.reduce(
      (game, { direction, tile }) => game.move(direction, tile).playOn(),
      engine.newGame(start),
    ),
    hint: undefined,
    pending: undefined,
    newTile: 'chance',
    problem: undefined,
  });

  async function analyze(game: Game): Promise<void> {
    const isShown = (): boolean => getState().game === game;
    try {
      const { value, fallback } = await solver.analyze(
        game.board,
        analyzeOptionsFor(game, { ...options, explain: true }),
      );
      if (isShown()) update({ hint: value });
      // A stand-in's values are renewed once the data is there.
      if (fallback?.reason === 'loading')
        solver.awaitData().then(
          () => isShown() && show(game),
          () => {},
        );
    } catch (error) {
      if (isShown()) update({ problem: noticeText.aiStopped({ cause: causeOf(error) }) });
    }
  }

  function show(game: Game): void {
    if (game !== getState().game)
      update({ game, hint: undefined, pending: undefined, problem: undefined });
    searches.send(() => analyze(game));
  }

  function supplyTile(tile?: Tile): void {
    const { game, pending } = getState();
    if (pending) show(game.move(pending.direction, tile).playOn());
  }

  show(getState().game);
  return {
    getState,
    subscribe,
    supplyTile,
    move(direction) {
      const { game, newTile } = getState();
      const slid = engine.slide(game.board, direction);
      if (!slid) return false;
      if (newTile === 'chance') show(game.move(direction).playOn());
      else update({ pending: { direction, board: slid.board } });
      return true;
    },
    chooseTile(newTile) {
      update({ newTile });
      if (newTile === 'chance') supplyTile();
    },
    back() {
      const { game, pending } = getState();
      if (pending) update({ pending: undefined });
      else if (game.canUndo) show(game.undo());
    },
    saved: () => ({
      ...exploration,
      steps: Array.from(getState().game.turns(), ({ direction, tile }) => ({ direction, tile })),
    }),
  };
}
