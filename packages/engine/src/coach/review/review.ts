import { invalidArgument } from '../../board/arguments.ts';
import type { Game } from '../../game/types.ts';
import { analyzeOptionsFor, checkSettings, questionOf } from '../../search/question.ts';
import { gradeMove } from '../answers.ts';
import { skillShownBy } from '../player/skill.ts';
import type { Study } from '../position.ts';
import type { GradedMove } from '../types.ts';
import { summarizeReview } from './summarize.ts';
import type { Review, ReviewOptions } from './types.ts';

export async function review(
  study: Study,
  game: Game,
  options: ReviewOptions = {},
): Promise<Review> {
  const given = checkSettings({ ...analyzeOptionsFor(game, options), goal: game.settings.goal });
  const settings = { ...given, skill: given.skill ?? skillShownBy(game) };
  const { onMove } = options;
  if (onMove !== undefined && typeof onMove !== 'function') {
    throw invalidArgument('onMove', 'a function', onMove);
  }

  const moves: GradedMove[] = [];
  for (const { board, direction } of game.turns()) {
    const move = await study(questionOf(board, settings), (position) =>
      gradeMove(position, direction),
    );
    onMove?.(move, moves.length);
    moves.push(move);
  }
  return { ...summarizeReview(game, moves), skill: settings.skill };
}
