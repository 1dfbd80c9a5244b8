import { type Game, type GameResult, skillShownBy } from '@kibitz/engine';
import { noticeText } from '../catalogue/en/game.ts';
import type { GameFile } from '../library/game-file.ts';
import { gameFileName } from '../library/save.ts';
import { createSaving, type Saving } from '../library/saving.ts';
import { MINUTE } from '../model/clock.ts';
import { hasMissedItsDay } from '../model/daily.ts';
import { hasSteps, isBlank, notesOnOpening, withGoalInForce } from '../model/games.ts';
import { createObservable, type Mutable } from '../model/observable.ts';
import { withMover } from '../model/own-play.ts';
import { bestLike, progressOf, scoresOf } from '../model/scores.ts';
import { DEFAULT_SETTINGS, optionsFor } from '../model/settings.ts';
import { resultsAmong } from '../model/skill.ts';
import type { GameNotes, Settings } from '../model/types.ts';
import { Notices } from './notices.ts';
import type { ControllerOptions, Notice, PlayState } from './types.ts';

/** The one way in which the game changes, so that state, save and best score never part. */
export interface Session extends Mutable<PlayState> {
  readonly saving: Saving;
  readonly notices: Notices;
  /** Moves on to another position of the current game. */
  commit(game: Game, change: PlayState['change'], also?: Partial<PlayState>): void;
  switchTo(file: GameFile): void;
  /** Whether the current game's save has changed elsewhere, while this window has nothing to add. */
  isOutdated(): Promise<boolean>;
  markAssisted(): void;
  addNotes(notes: GameNotes): void;
  showBest(): void;
  readSettings(): Promise<Settings>;
  /** The player's skill at games like the current one, of which its own board says something. */
  skill(): Promise<number>;
}

/** What a change of board puts an end to. */
const CLEARED = {
  hint: undefined,
  thinking: false,
  aiMovesLeft: 0,
  pending: undefined,
  verdict: undefined,
  held: undefined,
} as const;

/** Until then a new player is offered the way to a first 2048. */
const isHardlyBegun = ({ moveCount, maxTile }: Game): boolean => moveCount < 10 && maxTile < 2048;

const NEW_STEPS: readonly PlayState['change'][] = ['move', 'ai', 'batch', 'place'];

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
      notices.post('unreachable', noticeText.unreachable({ cause: problem }));
    },
    health(problem) {
      unsaved = problem !== undefined;
      state?.update({ unsaved });
      notices.remove(aboutStore);
      if (problem !== undefined) notices.post('storage', noticeText.unsaved({ cause: problem }));
    },
    saved(saved, forked) {
      if (saved === file && getState().gameId !== file.id) update({ gameId: file.id });
      if (forked) notices.post('conflict', noticeText.bothKept());
    },
  });
  const { library, profile } = saving;

  async function readSettings(): Promise<Settings> {
    const stored = await profile.readSettings();
    return { ...DEFAULT_SETTINGS, ...options.defaults, ...stored, ...options.overrides };
  }

  /** Undefined where a new game must be dealt. */
  async function firstFile(): Promise<GameFile | undefined> {
    const { game, rejoin, resume } = options;
    if (game) return rejoin ? library.receive(game) : library.create(game, notesOnOpening(game));
    const own = resume === undefined ? undefined : await library.load(resume);
    if (own?.notes.deletedAt !== undefined) notices.post('gone', noticeText.deleted());
    else if (own && !isBlank(own.game)) return own;
    return library.resume();
  }

  let file: GameFile;
  // Scores that are missing, or in part damaged, are made again from the games.
  if (!(await profile.readScores()) || notices.all.length > 0) await library.list();
  const settings = await readSettings();
  const isNewcomer = profile.scores.length === 0 && !(await library.hasBeenPlayed());
  const first = await firstFile();
  file = first ?? library.create(engine.newGame(optionsFor(settings.choices)), {});
  const resumed = options.game ? undefined : first;
  if (options.game) file.game = opened(file.game);
  /** Whether the time of a step has been noted since this game came on the board. */
  let isDated = false;
  let results: Promise<GameResult[]> | undefined;

  function best(): number {
    const progress = progressOf(file.game);
    profile.recordScores(scoresOf(progress, file.notes));
    return bestLike(profile.scores, progress);
  }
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
    canWarn: false,
    isNewcomer: isNewcomer && isHardlyBegun(file.game),
    fallback: undefined,
    unsaved,
    notices: notices.all,
  });
  const { getState, subscribe, update } = state;
  notices.subscribe(() => update({ notices: notices.all }));
  // Saving a resumed game notes how far it goes now, so that damage to it is told of only once.
  if (resumed ? notices.all.length > 0 : options.game || !options.askFirst)
    library.saveCurrent(file);

  function note(notes: GameNotes): void {
    file.notes = { ...file.notes, ...notes };
  }

  function keep(game: Game, changes: Partial<PlayState>): void {
    const { game: before, notes } = file;
    file.game = game;
    if (game.assisted && !(before.assisted && hasSteps(before)))
      note({ aiMoves: notes.aiMoves ?? [] });
    if (game.assisted && !before.assisted && before.score > 0) note({ unaidedScore: before.score });
    if (game.score < before.score && before.score > (notes.undoneScore ?? 0))
      note({ undoneScore: before.score });
    library.saveCurrent(file);
    update({ ...changes, game, notes: file.notes, best: best() });
  }

  /** Only a new step dates a game, so that a look back through it leaves it where it is listed. */
  function noteStep(next: Game, change: PlayState['change']): void {
    const { aiMoves, playedAt = 0 } = file.notes;
    const now = clock.now();
    // From here on it is an ordinary game, as a link to an earlier day's deal gives.
    if (hasMissedItsDay(file.summary(), now)) note({ daily: undefined });
    const isDue = !isDated || next.status !== 'playing' || Math.abs(now - playedAt) > MINUTE;
    note({ playedAt: isDue ? now : playedAt, unranked: undefined });
    isDated = true;
    if (!aiMoves || change === 'place') return;
    const mover = change === 'move' && !getState().advising ? 'player' : 'ai';
    note({ aiMoves: withMover(aiMoves, file.game.moveCount, mover) });
  }

  function commit(next: Game, change: PlayState['change'], also?: Partial<PlayState>): void {
    if (NEW_STEPS.includes(change)) noteStep(next, change);
    // A game once played on passes its goal without a word, even after an undo has restored it.
    const winsAgain = NEW_STEPS.includes(change) && file.game.goal !== null && next.goal === null;
    notices.remove(
      ({ topic }) =>
        topic === 'limit' || topic === 'gone' || (topic === 'conflict' && change === 'open'),
    );
    keep(winsAgain ? withGoalInForce(engine, next) : next, {
      ...CLEARED,
      revision: getState().revision + 1,
      change,
      isNewcomer: getState().isNewcomer && isHardlyBegun(next) && !file.notes.learning,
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
      isDated = false;
      results = undefined;
      file.game = opened(file.game);
      commit(file.game, 'open', {
        gameId: file.id,
        advising: file.notes.advising ?? false,
        fallback: undefined,
      });
    },
    async isOutdated() {
      await saving.queue.drained();
      const { id, written } = file;
      const stamp = await saving.records.attempt(
        async () => (await options.store.read(gameFileName(id)))?.stamp ?? 0,
      );
      return (
        stamp !== undefined && stamp !== written?.stamp && file.isSaved && written === file.written
      );
    },
    markAssisted() {
      if (!file.game.assisted) keep(file.game.markAssisted(), {});
    },
    addNotes(notes) {
      note(notes);
      library.saveCurrent(file);
      update({ notes: file.notes });
    },
    showBest: () => update({ best: best() }),
    readSettings,
    async skill() {
      const { game, notes } = file;
      results ??= library.list().then(({ kept }) => resultsAmong(kept, game.settings));
      return notes.skill ?? skillShownBy(game, notes.imported ? [] : await results);
    },
  };
}

/** A position that no game opens with was set up, so its scores go with those of placed tiles. */
function opened(game: Game): Game {
  return game.moveCount === 0 && game.maxTile > 4 ? game.markAssisted() : game;
}
