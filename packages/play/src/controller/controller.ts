import { type Direction, type Game, KibitzError, type Tile } from '@kibitz/engine';
import type { GameFile } from '../saving/game-file.ts';
import type { GameSummary, Settings } from '../saving/types.ts';
import { optionsFor } from '../settings.ts';
import { messageOf } from '../text/errors.ts';
import { Assistant } from './assistant.ts';
import { openSession } from './session.ts';
import type { Controller, ControllerOptions, PlayState } from './types.ts';

const DEFAULT_PAUSE = 1000;

/** Resumes the saved game, or starts one. Trouble with the store becomes a notice. */
export async function startController(options: ControllerOptions): Promise<Controller> {
  const { engine, solver, clock } = options;
  const session = await openSession(options);
  const { getState, subscribe, update, library, notices } = session;
  const assistant = new Assistant(session, solver, clock, options.pause ?? DEFAULT_PAUSE);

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

  function play(direction: Direction, tile?: Tile): boolean {
    const { game, settings } = getState();
    const moved = apply('move', () => game.move(direction, tile));
    if (moved && settings.coach) assistant.coach({ board: game.board, direction });
    return moved;
  }

  function move(direction: Direction): boolean {
    const { game, advising } = getState();
    try {
      if (!advising) return play(direction);
      const slide = game.status === 'playing' && engine.slide(game.board, direction);
      if (slide) update({ pending: { direction, board: slide.board } });
      return Boolean(slide);
    } catch (error) {
      if (!(error instanceof KibitzError) || error.code !== 'limit-exceeded') throw error;
      notices.post('limit', `That move cannot be made: ${messageOf(error)}.`);
      return false;
    }
  }

  function switchTo(file: GameFile): void {
    assistant.stop();
    session.switchTo(file);
  }

  function open(game: Game): void {
    switchTo(library.create(game));
  }

  function changeSettings(changes: Partial<Settings>): void {
    const { settings, aiMovesLeft, hint, thinking } = getState();
    update({ settings: { ...settings, ...changes } });
    library.saveSettings(changes);
    if (changes.coach === false) update({ verdict: undefined });
    if (changes.level && (hint || thinking)) assistant.hint();
    if (changes.delay !== undefined && aiMovesLeft === Number.POSITIVE_INFINITY) {
      assistant.play(aiMovesLeft);
    }
  }

  /** A game that was opened and left at once is not worth a line. */
  function worthListing({ id, moveCount, assisted }: GameSummary): boolean {
    return moveCount > 0 || assisted || id === getState().gameId;
  }

  return {
    getState,
    subscribe,
    move,
    place(...tiles) {
      apply('place', (game) =>
        tiles.reduce((next, { index, value }) => next.place(index, value), game),
      );
    },
    undo() {
      if (getState().pending) update({ pending: undefined });
      else if (getState().settings.undo) apply('undo', (game) => game.undo());
    },
    redo() {
      if (getState().settings.undo) apply('redo', (game) => game.redo());
    },
    playOn: () => void apply('goal', (game) => game.playOn()),

    hint: () => assistant.hint(),
    playTen: () => assistant.play(10),
    autoplay: () => assistant.play(Number.POSITIVE_INFINITY),
    stop: () => assistant.stop(),
    setAdvising(advising) {
      update({ advising, pending: undefined });
      if (advising) assistant.hint();
      else assistant.stop();
    },
    supplyTile(tile) {
      const { pending } = getState();
      if (pending) play(pending.direction, tile);
    },

    newGame: (game = optionsFor(getState().settings.choices)) => open(engine.newGame(game)),
    open,
    retry: (game, moveCount) => open(game.at(moveCount).markAssisted()),
    pastGames: async () => (await library.list()).filter(worthListing),
    loadGame: async (id) =>
      id === getState().gameId ? getState().game : (await library.load(id))?.game,
    async reopen(id) {
      if (id === getState().gameId) return true;
      assistant.stop();
      const file = await library.load(id);
      if (file) switchTo(file);
      return file !== undefined;
    },
    bestScores: () => library.scores,

    changeSettings,
    dismiss: (notice) => notices.remove((other) => other === notice),
    saved: () => library.flush(),
  };
}
