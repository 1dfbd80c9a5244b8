import {
  type Board,
  createEngine,
  type Direction,
  type ErrorCode,
  type Game,
  KibitzError,
  writeGame,
} from '@kibitz/engine';

const engine = await createEngine({ backend: 'auto' });
const game: Game = engine.newGame({ rules: '2048', size: { rows: 3, cols: 4 }, seed: 1 });
const board: Board = engine.slide(game.board, 'left')?.board ?? game.board;
const best: Direction | undefined = (await engine.analyze(board, { level: 'fast' })).best;

export const save: string = writeGame(best ? game.move(best) : game);

export function codeOf(error: unknown): ErrorCode | undefined {
  return error instanceof KibitzError ? error.code : undefined;
}

// These fail only while the types are real, and have not decayed to `any`.
// @ts-expect-error
engine.slide(board, 'sideways');
// @ts-expect-error
game.board[0] = [];
