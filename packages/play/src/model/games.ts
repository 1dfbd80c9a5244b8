import {
  type Game,
  type GameOptions,
  KibitzError,
  LIMITS,
  type Referee,
  type Step,
} from '@kibitz/engine';
import type { Findings, GameNotes, GameSummary } from './types.ts';

export const hasSteps = (game: Game): boolean => game.canUndo || game.canRedo;

/** A board with no tile and no history offers nothing to play, undo or review. */
export function isBlank(game: Game): boolean {
  return game.maxTile === 0 && !hasSteps(game);
}

/** Passes a game on, or refuses a blank one. */
export function playable(game: Game): Game {
  if (isBlank(game)) throw new KibitzError('invalid-board', 'the board has no tiles');
  return game;
}

export function isTile(value: number): boolean {
  return value >= 2 && value <= LIMITS.maxTile && 2 ** Math.round(Math.log2(value)) === value;
}

/** A game that was dealt and left untouched is not worth a line among the past games. */
export function isBegun(game: Game): boolean {
  return hasSteps(game) || game.score > 0 || game.maxTile > 4;
}

/** Whether tiles were given that no deal brings: on its first board, or by an edit. */
export function isSetUp(game: Game, { edits }: GameNotes): boolean {
  return game.assisted && (Boolean(edits?.length) || game.at(0).maxTile > 4);
}

/** The notes on a game from a link, a file or a set position. */
export function notesOnOpening(game: Game): GameNotes {
  return game.moveCount > 0 || game.score > 0 || game.canRedo ? { imported: true } : {};
}

export function hasWon({ goal, maxTile }: Pick<GameSummary, 'goal' | 'maxTile'>): boolean {
  return goal !== null && maxTile >= goal;
}

/** A game that is played on past its goal has its result too. */
export function isFinished(game: GameSummary): boolean {
  return game.status === 'lost' || hasWon(game);
}

export function findingsOf({
  notes: { findings },
  moveCount,
  score,
}: GameSummary): Findings | undefined {
  return findings?.moveCount === moveCount && findings.score === score ? findings : undefined;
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
