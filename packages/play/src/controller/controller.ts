import {
  type Direction,
  type Game,
  type GameOptions,
  type GradedMove,
  isMistake,
  KibitzError,
  type Tile,
} from '@kibitz/engine';
import { noticeText } from '../catalogue/en/game.ts';
import type { GameFile } from '../library/game-file.ts';
import { anotherLike, isBegun, notesOnOpening } from '../model/games.ts';
import { isCoached, optionsFor } from '../model/settings.ts';
import type { GameNotes, Settings } from '../model/types.ts';
import { explorationOf } from '../review/exploration.ts';
import { causeOf } from '../words/cause.ts';
import { Assistant } from './assistant.ts';
import { travel, withEdit } from './edits.ts';
import { createPastGames } from './past-games.ts';
import { openSession } from './session.ts';
import type { Controller, ControllerOptions, PlayState } from './types.ts';
import { Warnings } from './warnings.ts';

const DEFAULT_PAUSE = 1000;

/** In adviser mode an undo mends a tile that was copied wrongly, so it cannot be switched off. */
export function mayUndo({ settings, advising }: PlayState): boolean {
  return settings.undo || advising;
}

/** Resumes the saved game, or starts one. Trouble with the store becomes a notice. */
export async function startController(options: ControllerOptions): Promise<Controller> {
  const { engine, solver, clock } = options;
  const session = await openSession(options);
  const { getState, subscribe, update, notices } = session;
  const { library, profile, queue } = session.saving;
  const assistant = new Assistant(session, solver, clock, options.pause ?? DEFAULT_PAUSE);
  const warnings = new Warnings({
    session,
    engine,
    solver,
    clock,
    play: (direction, verdict) => guarded(() => play(direction, undefined, verdict)),
  });

  /** Applies a command of the player's, and says whether it changed anything. */
  function apply(change: PlayState['change'], command: (game: Game) => Game): boolean {
    const { game, aiMovesLeft, advising } = getState();
    const next = command(game);
    if (aiMovesLeft) assistant.stop();
    if (next === game) return false;
    session.commit(next, change);
    if (advising) assistant.hint();
    return true;
  }

  /** Refuses a move past a limit with a notice. */
  function guarded(command: () => boolean): boolean {
    try {
      return command();
    } catch (error) {
      if (!(error instanceof KibitzError) || error.code !== 'limit-exceeded') throw error;
      notices.post('limit', noticeText.moveRefused({ cause: causeOf(error) }));
      return false;
    }
  }

  function play(direction: Direction, tile?: Tile, verdict?: GradedMove): boolean {
    // The adviser's tiles are the player's choice, whether or not its advice has come.
    if (tile) session.markAssisted();
    const { game, settings } = getState();
    const moved = apply('move', () => game.move(direction, tile));
    if (!moved || !isCoached(getState())) return moved;
    const isDeep = settings.level === 'strong' || settings.level === 'max';
    if (verdict && (!isDeep || isMistake(verdict.grade))) update({ verdict });
    else assistant.coach({ board: game.board, direction });
    return true;
  }

  function move(direction: Direction): boolean {
    const { game, advising } = getState();
    if (!advising) return warnings.press(direction);
    return guarded(() => {
      const slide = game.status === 'playing' && engine.slide(game.board, direction);
      if (slide) update({ pending: { direction, board: slide.board } });
      return Boolean(slide);
    });
  }

  /** A command that comes after keys which still wait for their verdicts. */
  function inTurn<Given extends unknown[], Result>(command: (...given: Given) => Result) {
    return (...given: Given): Result => {
      warnings.flush();
      return command(...given);
    };
  }

  function switchTo(file: GameFile): void {
    warnings.flush();
    assistant.stop();
    session.switchTo(file);
    if (getState().advising) assistant.hint();
  }

  async function reopen(id: string): Promise<boolean> {
    const { gameId, revision } = getState();
    if (id === gameId && !(await session.isOutdated())) return true;
    if (getState().aiMovesLeft) assistant.stop();
    const file = await library.load(id);
    // A move made meanwhile has settled which game is on the board.
    if (id === gameId && revision !== getState().revision) return true;
    if (file && file.notes.deletedAt === undefined) {
      switchTo(file);
      return true;
    }
    if (id === gameId && !file) {
      // The board has the only copy. In a store that was emptied, a note saves it again at once.
      // Elsewhere another window may have erased it, so that waits for a move.
      if (!(await library.hasBeenPlayed())) session.addNotes({ playedAt: clock.now() });
      return true;
    }
    if (id === gameId) newGame(anotherLike(getState().game));
    notices.post('gone', file ? noticeText.deleted() : noticeText.gone());
    return false;
  }

  function newGame(
    options: GameOptions = optionsFor(getState().settings.choices),
    notes?: GameNotes,
  ): void {
    const game = engine.newGame(options);
    switchTo(library.create(game, notes ?? notesOnOpening(game)));
  }

  function changeSettings(changes: Partial<Settings>): void {
    const { settings, notes, aiMovesLeft, hint, thinking } = getState();
    if (changes.coach && notes.daily && !notes.warnings) session.addNotes({ warnings: [] });
    update({ settings: { ...settings, ...changes } });
    profile.saveSettings(changes);
    if (changes.coach === false) update({ verdict: undefined, held: undefined });
    if (changes.level && (hint || thinking)) assistant.hint();
    if (changes.delay !== undefined && aiMovesLeft === Number.POSITIVE_INFINITY) {
      assistant.play(aiMovesLeft);
    }
  }

  function step(way: 'undo' | 'redo'): void {
    if (mayUndo(getState())) apply(way, (game) => travel(game, way, getState().notes.edits));
  }

  function letAiPlay(moves: number): void {
    if (!getState().advising) assistant.play(moves);
  }

  // The AI's failure is old news once it answers again.
  subscribe(() => {
    const { hint, aiMovesLeft } = getState();
    if (hint || aiMovesLeft) notices.remove(({ topic }) => topic === 'solver');
  });
  if (getState().advising) assistant.hint();

  return {
    ...createPastGames(session, newGame),
    getState,
    subscribe,
    saving: session.saving,
    move,
    insist: () => warnings.insist(),
    place(...tiles) {
      warnings.flush();
      const { game } = getState();
      const placed = tiles.reduce((next, { index, value }) => next.place(index, value), game);
      if (!apply('place', () => placed)) return;
      session.addNotes({ edits: withEdit(getState().notes.edits, game, placed) });
    },
    undo: inTurn(() => {
      if (getState().pending) update({ pending: undefined });
      else step('undo');
    }),
    redo: inTurn(() => step('redo')),
    playOn: () => void apply('goal', (game) => game.playOn()),

    hint: inTurn(() => assistant.hint()),
    explore: inTurn(async () => {
      const { game, settings } = getState();
      if (game.status !== 'lost') session.markAssisted();
      return explorationOf(game, { level: settings.level, skill: await session.skill() });
    }),
    playTen: inTurn(() => letAiPlay(10)),
    autoplay: inTurn(() => letAiPlay(Number.POSITIVE_INFINITY)),
    stop() {
      if (!getState().advising) assistant.stop();
    },
    setAdvising(advising) {
      if (advising !== getState().advising) session.addNotes({ advising });
      update({ advising, pending: undefined, held: undefined });
      if (advising) assistant.hint();
      else assistant.stop();
    },
    supplyTile(tile) {
      const { pending } = getState();
      if (pending) play(pending.direction, tile);
    },

    newGame,
    open: (game) => switchTo(library.create(game, notesOnOpening(game))),
    receive: async (game) => switchTo(await library.receive(game)),
    retry(game, moveCount, skill) {
      const notes = {
        retry: true,
        ...(library.isImported(game) && { imported: true }),
        ...(skill && { skill }),
      };
      switchTo(library.create(game.at(moveCount).markAssisted(), notes));
    },
    wouldKeep: () => isBegun(getState().game),
    reopen,

    changeSettings,
    dismiss: (notice) => notices.remove((other) => other === notice),
    saved: () => queue.flush(),
    async refresh() {
      await profile.readScores();
      update({ settings: await session.readSettings() });
      session.showBest();
      const { gameId } = getState();
      if (gameId) await reopen(gameId);
    },
    close() {
      warnings.close();
      assistant.stop();
      return queue.close();
    },
  };
}
