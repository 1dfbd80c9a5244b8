import { checkChoice, checkFourRate, checkOptions, invalidArgument } from './arguments.ts';
import type { Mover } from './backend/backend.ts';
import { legalMoves, slide } from './backend/moves.ts';
import { BACKENDS, selectCore } from './backend/select.ts';
import { sourcesFrom } from './data/source.ts';
import { DataStore } from './data/store.ts';
import type { Engine, EngineOptions } from './engine-api.ts';
import { createAnalyst } from './evaluators/analyst.ts';
import { EVALUATORS } from './evaluators/list.ts';
import { readGame } from './formats/read-game.ts';
import { worstTile } from './game/evil.ts';
import { newGame } from './game/new-game.ts';
import { outcomesOf } from './game/outcomes.ts';
import { toBoard, toGrid } from './grid.ts';
import { gradeMove } from './review/grade.ts';
import { review } from './review/review.ts';
import { questionOf, USUAL_FOUR_RATE } from './search/question.ts';
import { DIRECTIONS } from './types.ts';

export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  checkOptions(options);
  const sourceOf = sourcesFrom(options);
  const requireWeights = options.requireWeights ?? true;
  if (typeof requireWeights !== 'boolean') {
    throw invalidArgument('requireWeights', 'true or false', requireWeights);
  }
  const core = await selectCore(checkChoice('backend', options.backend ?? 'auto', BACKENDS));
  const store = new DataStore(core, sourceOf);
  const analyst = createAnalyst({ core, store, evaluators: EVALUATORS, requireWeights });
  const mover: Mover = {
    slide: (grid, direction) => slide(core, grid, direction),
    legalMoves: (grid) => legalMoves(core, grid),
    worstTile: (grid, fourRate) => worstTile(core, grid, fourRate),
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
    outcomes: (board, fourRate) =>
      outcomesOf(toGrid(board), checkFourRate(fourRate ?? USUAL_FOUR_RATE)),
    analyze: async (board, asked) => analyst(questionOf(board, asked)),
    newGame: (gameOptions) => newGame(mover, gameOptions),
    readGame: (input, gameOptions) => readGame(mover, input, gameOptions),
    gradeMove: async (board, played, asked) => gradeMove(analyst, questionOf(board, asked), played),
    review: (game, reviewOptions) => review(analyst, game, reviewOptions),
    retryData: () => store.forgetFailure(),
  };
}
