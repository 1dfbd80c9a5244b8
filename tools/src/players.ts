import type { Board, Direction, Engine, Game } from '@kibitz/engine';

// Scripted players, which stand in for people. They build toward the top left.

export type Script = (engine: Engine, board: Board) => Direction;

/** Makes the first legal move of a list. */
function habit(...order: Direction[]): Script {
  return (engine, board) => {
    const legal = engine.legalMoves(board);
    return order.find((direction) => legal.includes(direction)) ?? legal[0];
  };
}

/** Takes the more points of left and up, and goes right or down only when it must. */
const greedy: Script = (engine, board) => {
  const [left, up] = (['left', 'up'] as const).map((way) => engine.slide(board, way)?.gained ?? -1);
  return habit(up > left ? 'up' : 'left', 'right', 'down')(engine, board);
};

export const CORNER_PLAYERS: Record<string, Script> = {
  'left first': habit('left', 'up', 'right', 'down'),
  'up first': habit('up', 'left', 'right', 'down'),
  greedy,
};

export function playScript(engine: Engine, start: Game, script: Script): Game {
  let game = start;
  while (game.status === 'playing') game = game.move(script(engine, game.board));
  return game;
}
