import type { Game } from '@kibitz/engine';
import { createObservable, type Mutable } from '../observable.ts';
import { bestLike, scoreOf } from '../saving/best-scores.ts';
import type { GameFile } from '../saving/game-file.ts';
import { Library } from '../saving/library.ts';
import { DEFAULT_SETTINGS, optionsFor } from '../settings.ts';
import { Notices } from './notices.ts';
import type { ControllerOptions, Notice, PlayState } from './types.ts';

/** The one way in which the game changes, so that state, save and best score never part. */
export interface Session extends Mutable<PlayState> {
  readonly library: Library;
  readonly notices: Notices;
  /** Moves on to another position of the current game. */
  commit(game: Game, change: PlayState['change'], also?: Partial<PlayState>): void;
  switchTo(file: GameFile): void;
  markAssisted(): void;
}

/** What a change of board puts an end to. */
const CLEARED = {
  hint: undefined,
  thinking: false,
  aiMovesLeft: 0,
  pending: undefined,
  verdict: undefined,
} as const;

const aboutStorage = ({ topic }: Notice): boolean => topic === 'storage';

export async function openSession(options: ControllerOptions): Promise<Session> {
  const { engine, store, clock } = options;
  const notices = new Notices();
  const library = new Library(engine, store, clock, {
    unreadable: (text) => notices.post('damaged', text),
    unreachable(problem) {
      if (notices.all.some(aboutStorage)) return;
      notices.post('storage', `Saved data cannot be reached: ${problem}.`);
    },
    health(problem) {
      update({ unsaved: problem !== undefined });
      notices.remove(aboutStorage);
      if (problem !== undefined)
        notices.post('storage', `Saving failed: ${problem}. You can play on.`);
    },
    saved(saved, forked) {
      if (saved === file && getState().gameId !== file.id) update({ gameId: file.id });
      if (forked) {
        notices.post('conflict', 'This game was also played in another window. Both are kept.');
      }
    },
  });

  const stored = await library.open();
  const settings = { ...DEFAULT_SETTINGS, ...options.defaults, ...stored, ...options.overrides };
  const resumed = options.game ? undefined : await library.loadCurrent();
  let file =
    resumed ?? library.create(opened(options.game ?? engine.newGame(optionsFor(settings.choices))));

  const best = (game: Game): number =>
    Math.max(game.score, bestLike(library.scores, scoreOf(game)));
  const { getState, subscribe, update } = createObservable<PlayState>({
    ...CLEARED,
    game: file.game,
    gameId: resumed?.id,
    revision: 0,
    change: resumed ? 'resume' : 'open',
    best: best(file.game),
    settings,
    advising: false,
    fallback: undefined,
    unsaved: false,
    notices: notices.all,
  });
  notices.subscribe(() => update({ notices: notices.all }));
  if (options.game || !(resumed || options.askFirst)) library.save(file);

  function keep(game: Game, changes: Partial<PlayState>): void {
    file.game = game;
    library.save(file);
    if (game.moveCount > getState().game.moveCount && changes.change !== 'open') {
      library.recordScore(game);
    }
    update({ ...changes, game, best: best(game) });
  }

  function commit(game: Game, change: PlayState['change'], also?: Partial<PlayState>): void {
    keep(game, { ...CLEARED, revision: getState().revision + 1, change, ...also });
  }

  return {
    getState,
    subscribe,
    update,
    library,
    notices,
    commit,
    switchTo(next) {
      file = next;
      commit(opened(next.game), 'open', { gameId: next.id, advising: false });
    },
    markAssisted() {
      if (!file.game.assisted) keep(file.game.markAssisted(), {});
    },
  };
}

/** A position that no game opens with was set up, so its scores go with those of placed tiles. */
function opened(game: Game): Game {
  return game.moveCount === 0 && game.maxTile > 4 ? game.markAssisted() : game;
}
