import type { Game } from '@kibitz/engine';
import type { GameFile } from '../library/game-file.ts';
import { createSaving, type Saving } from '../library/saving.ts';
import { notesOnOpening, withGoalInForce } from '../model/games.ts';
import { createObservable, type Mutable } from '../model/observable.ts';
import { withNewMoves } from '../model/own-play.ts';
import { bestLike, scoreOf } from '../model/scores.ts';
import { DEFAULT_SETTINGS, optionsFor } from '../model/settings.ts';
import type { GameNotes, Settings } from '../model/types.ts';
import { BOTH_KEPT, Notices } from './notices.ts';
import type { ControllerOptions, Notice, PlayState } from './types.ts';

/** The one way in which the game changes, so that state, save and best score never part. */
export interface Session extends Mutable<PlayState> {
  readonly saving: Saving;
  readonly notices: Notices;
  /** Moves on to another position of the current game. */
  commit(game: Game, change: PlayState['change'], also?: Partial<PlayState>): void;
  switchTo(file: GameFile): void;
  /** Whether another window has played on in the current game. */
  isOvertaken(): Promise<boolean>;
  markAssisted(): void;
  addNotes(notes: GameNotes): void;
  showBest(): void;
  readSettings(): Promise<Settings>;
}

/** What a change of board puts an end to. */
const CLEARED = {
  hint: undefined,
  thinking: false,
  aiMovesLeft: 0,
  pending: undefined,
  verdict: undefined,
} as const;

const NEW_MOVES: readonly PlayState['change'][] = ['move', 'ai', 'batch'];
const NEW_STEPS: readonly PlayState['change'][] = [...NEW_MOVES, 'place'];

const aboutStore = ({ topic }: Notice): boolean => topic === 'storage' || topic === 'unreachable';

export async function openSession(options: ControllerOptions): Promise<Session> {
  const { engine, clock } = options;
  const notices = new Notices();
  // Reading can mend the store, and so fail to write, before there is a game.
  let state: Mutable<PlayState> | undefined;
  let unsaved = false;
  const saving = createSaving(options, {
    unreadable: (text) => notices.post('damaged', text),
    unreachable(problem) {
      if (notices.all.some(aboutStore)) return;
      notices.post('unreachable', `Saved data cannot be reached: ${problem}.`);
    },
    health(problem) {
      unsaved = problem !== undefined;
      state?.update({ unsaved });
      notices.remove(aboutStore);
      if (unsaved) notices.post('storage', `Saving failed: ${problem}. You can play on.`);
    },
    saved(saved, forked) {
      if (saved === file && getState().gameId !== file.id) update({ gameId: file.id });
      if (forked) notices.post('conflict', BOTH_KEPT);
    },
  });
  const { library, profile } = saving;

  async function readSettings(): Promise<Settings> {
    const stored = await profile.readSettings();
    return { ...DEFAULT_SETTINGS, ...options.defaults, ...stored, ...options.overrides };
  }

  await profile.readScores();
  const settings = await readSettings();
  const resumed = options.game ? undefined : await library.resume(options.resume);
  let file =
    resumed ??
    (options.game
      ? library.create(opened(options.game), notesOnOpening(options.game))
      : library.create(engine.newGame(optionsFor(settings.choices)), {}));

  const best = (): number => bestLike(profile.scores, scoreOf(file.game));
  state = createObservable<PlayState>({
    ...CLEARED,
    game: file.game,
    gameId: resumed?.id,
    notes: file.notes,
    revision: 0,
    change: resumed ? 'resume' : 'open',
    best: best(),
    settings,
    advising: file.notes.advising ?? false,
    warning: undefined,
    fallback: undefined,
    unsaved,
    notices: notices.all,
  });
  const { getState, subscribe, update } = state;
  notices.subscribe(() => update({ notices: notices.all }));
  if (options.game || !(resumed || options.askFirst)) library.saveCurrent(file);

  function keep(game: Game, changes: Partial<PlayState>): void {
    const before = file.game;
    if (game !== before) file.changedAt = clock.now();
    file.game = game;
    if (game.assisted && (!before.assisted || !(before.canUndo || before.canRedo))) {
      file.notes = { aiMoves: [], ...file.notes };
    }
    library.saveCurrent(file);
    // A game that becomes assisted takes its score along, though an undo has just lowered it.
    const counts = game.moveCount > before.moveCount || game.assisted !== before.assisted;
    if (counts && !file.notes.imported) {
      profile.recordScore({ ...scoreOf(game), score: Math.max(game.score, before.score) });
    }
    update({ ...changes, game, notes: file.notes, best: best() });
  }

  function noteMover(next: Game, change: PlayState['change']): void {
    const { game, notes } = file;
    if (!notes.aiMoves || !NEW_MOVES.includes(change)) return;
    const mover = change === 'move' && !getState().advising ? 'player' : 'ai';
    const aiMoves = withNewMoves(notes.aiMoves, [game.moveCount, next.moveCount], mover);
    file.notes = { ...notes, aiMoves };
  }

  function commit(next: Game, change: PlayState['change'], also?: Partial<PlayState>): void {
    noteMover(next, change);
    // A game once played on passes its goal without a word, even after an undo has restored it.
    const winsAgain = NEW_STEPS.includes(change) && file.game.goal !== null && next.goal === null;
    notices.remove(({ topic }) => topic === 'limit' || (topic === 'conflict' && change === 'open'));
    keep(winsAgain ? withGoalInForce(engine, next) : next, {
      ...CLEARED,
      revision: getState().revision + 1,
      change,
      ...also,
      ...(winsAgain && { aiMovesLeft: 0 }),
    });
  }

  return {
    getState,
    subscribe,
    update,
    saving,
    notices,
    commit,
    switchTo(next) {
      file = next;
      file.game = opened(file.game);
      commit(file.game, 'open', {
        gameId: file.id,
        advising: file.notes.advising ?? false,
        fallback: undefined,
      });
    },
    async isOvertaken() {
      await saving.queue.drained();
      return (await saving.records.attempt(() => file.isOvertaken(options.store))) ?? false;
    },
    markAssisted() {
      if (!file.game.assisted) keep(file.game.markAssisted(), {});
    },
    addNotes(notes) {
      file.notes = { ...file.notes, ...notes };
      library.saveCurrent(file);
      update({ notes: file.notes });
    },
    showBest: () => update({ best: best() }),
    readSettings,
  };
}

/** A position that no game opens with was set up, so its scores go with those of placed tiles. */
function opened(game: Game): Game {
  return game.moveCount === 0 && game.maxTile > 4 ? game.markAssisted() : game;
}
