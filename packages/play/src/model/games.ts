import { type Game, type GameOptions, KibitzError, type Referee, type Step } from '@kibitz/engine';
import type { GameNotes, GameSummary } from './types.ts';

/** A board with no tile and no history offers nothing to play, undo or review. */
export function isBlank(game: Game): boolean {
  return game.maxTile === 0 && !game.canUndo && !game.canRedo;
}

/** Passes a game on, or refuses a blank one. */
export function playable(game: Game): Game {
  if (isBlank(game)) throw new KibitzError('invalid-board', 'the board has no tiles');
  return game;
}

/** A game that was dealt and left untouched is not worth a line. */
export function worthKeeping(game: Pick<GameSummary, 'moveCount' | 'assisted' | 'notes'>): boolean {
  return game.moveCount > 0 || game.assisted || game.notes.chosen === true;
}

/** The notes on a game from a link, a file or a set position. */
export function notesOnOpening(game: Game): GameNotes {
  const hasPast = game.moveCount > 0 || game.score > 0 || game.canRedo;
  return { chosen: true, ...(hasPast && { imported: true }) };
}

/** A fresh deal of the same kind. A start that already met the goal is no wish to do without. */
export function anotherLike(game: Game): GameOptions {
  const { goal } = game.settings;
  const wasMet = goal === null && game.at(0).maxTile > 4;
  return { ...game.settings, seed: undefined, goal: wasMet ? undefined : goal };
}

/** The same steps as a game that has never been played on, so that reaching its goal wins it. */
export function withGoalInForce(engine: Referee, game: Game): Game {
  const steps: Step[] = [];
  let start = game;
  for (let step = start.lastStep; step; step = start.lastStep) {
    steps.push(step);
    start = start.undo();
  }
  return steps.reduceRight(
    (next, step) =>
      step.kind === 'move'
        ? next.playOn().move(step.direction, step.tile)
        : next.place(step.tile.index, step.tile.value),
    engine.newGame({ ...game.settings, board: start.board, score: start.score }).markAssisted(),
  );
}
