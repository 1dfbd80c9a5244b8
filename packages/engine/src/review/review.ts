import { checkOptions, invalidArgument } from '../arguments.ts';
import { ImmutableGame } from '../game/game.ts';
import type { Game } from '../game/types.ts';
import { type Analyze, checkSettings } from '../search/analyst.ts';
import { gradeMove } from './grade.ts';
import { summarizeReview } from './summarize.ts';
import type { GradedMove, Review, ReviewOptions } from './types.ts';

export async function review(
  analyze: Analyze,
  game: Game,
  options: ReviewOptions = {},
): Promise<Review> {
  const { fourRate } = ImmutableGame.stateOf(game).settings;
  checkOptions(options);
  const settings = checkSettings({ ...options, fourRate: options.fourRate ?? fourRate });
  const { onMove } = options;
  if (onMove !== undefined && typeof onMove !== 'function') {
    throw invalidArgument('onMove', 'a function', onMove);
  }

  const moves: GradedMove[] = [];
  for (const { board, direction } of game.turns()) {
    const move = await gradeMove(analyze, board, direction, settings);
    onMove?.(move, moves.length);
    moves.push(move);
  }
  return summarizeReview(game, moves);
}
