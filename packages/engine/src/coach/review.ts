import { invalidArgument } from '../board/arguments.ts';
import type { Game } from '../game/types.ts';
import { analyzeOptionsFor, checkSettings, questionOf } from '../search/question.ts';
import { type Coach, gradeMove } from './grade.ts';
import { summarizeReview } from './summarize.ts';
import type { GradedMove, Review, ReviewOptions } from './types.ts';

export async function review(
  coach: Coach,
  game: Game,
  options: ReviewOptions = {},
): Promise<Review> {
  const settings = checkSettings({ ...analyzeOptionsFor(game, options), goal: game.settings.goal });
  const { onMove } = options;
  if (onMove !== undefined && typeof onMove !== 'function') {
    throw invalidArgument('onMove', 'a function', onMove);
  }

  const moves: GradedMove[] = [];
  for (const { board, direction } of game.turns()) {
    const move = await gradeMove(coach, questionOf(board, settings), direction);
    onMove?.(move, moves.length);
    moves.push(move);
  }
  return summarizeReview(game, moves);
}
