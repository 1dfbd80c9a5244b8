import { checkChoice, checkOptions } from './arguments.ts';
import type { Mover } from './backend/backend.ts';
import { legalMoves, slide } from './backend/moves.ts';
import { BACKENDS, selectCore } from './backend/select.ts';
import type { Engine, EngineOptions } from './engine-api.ts';
import { readGame } from './formats/read-game.ts';
import { newGame } from './game/new-game.ts';
import { toBoard, toGrid } from './grid.ts';
import { gradeMove } from './review/grade.ts';
import { review } from './review/review.ts';
import { createAnalyst } from './search/analyst.ts';
import { weightsLoader } from './search/weights.ts';
import { DIRECTIONS } from './types.ts';

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  checkOptions(options);
  const loadWeights = weightsLoader(
    options.weights ?? new URL('../data/weights.bin', import.meta.url),
  );
  const core = await selectCore(checkChoice('backend', options.backend ?? 'auto', BACKENDS));
  const { analyze, worstTile } = createAnalyst(core, loadWeights);
  const mover: Mover = {
    slide: (grid, direction) => slide(core, grid, direction),
    legalMoves: (grid) => legalMoves(core, grid),
    worstTile,
  };

  return {
    backend: core.name,
    slide(board, direction) {
      const grid = toGrid(board);
      const index = DIRECTIONS.indexOf(checkChoice('direction', direction, DIRECTIONS));
      const moved = mover.slide(grid, index);
      return moved && { board: toBoard(moved.grid), gained: moved.gained };
    },
    legalMoves(board) {
      const legal = mover.legalMoves(toGrid(board));
      return DIRECTIONS.filter((_, index) => legal & (1 << index));
    },
    analyze,
    newGame: (gameOptions) => newGame(mover, gameOptions),
    readGame: (input, gameOptions) => readGame(mover, input, gameOptions),
    gradeMove: (board, played, analyzeOptions) => gradeMove(analyze, board, played, analyzeOptions),
    review: (game, reviewOptions) => review(analyze, game, reviewOptions),
  };
}
