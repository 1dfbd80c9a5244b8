import { invalidArgument } from '../arguments.ts';
import { ImmutableGame } from '../game/game.ts';
import type { Game } from '../game/types.ts';
import { explainLoss } from './ending.ts';
import { GRADES, isMarkedDown, shareLost } from './grade.ts';
import type { GradedMove, Review } from './types.ts';

/** Throwing away this share of the chances on the average move makes an accuracy of 50. */
const HALF_ACCURACY_LOSS = 0.003;
/** The quick pass cannot tell moves apart more finely than this share, so it is not counted. */
const NOISE = 0.002;
const TURNING_POINTS = 5;

/** Sums up a game from the verdicts on all its moves, in order of play. */
export function summarizeReview(game: Game, moves: readonly GradedMove[]): Review {
  ImmutableGame.stateOf(game);
  const { board, score, moveCount, status } = game;
  if (!Array.isArray(moves) || moves.length !== moveCount) {
    throw invalidArgument('moves', `the verdicts on the game's ${moveCount} moves`, moves);
  }

  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  const markedDown: number[] = [];
  let lost = 0;
  for (let index = 0; index < moves.length; index++) {
    const move: GradedMove = moves[index];
    if (!GRADES.includes(move?.grade) || !isChance(move.chance) || !isChance(move.cost)) {
      throw invalidArgument(`moves[${index}]`, 'a result of gradeMove', move);
    }
    counts[move.grade]++;
    lost += Math.max(shareLost(move) - NOISE, 0);
    if (isMarkedDown(move.grade)) markedDown.push(index);
  }

  const meanLoss = lost / Math.max(moves.length, 1);
  return {
    board,
    score,
    accuracy: (100 * HALF_ACCURACY_LOSS) / (HALF_ACCURACY_LOSS + meanLoss),
    moves,
    counts,
    turningPoints: markedDown
      .sort((a, b) => moves[b].cost - moves[a].cost)
      .slice(0, TURNING_POINTS)
      .sort((a, b) => a - b),
    ending: status === 'lost' && moves.length > 0 ? explainLoss(moves) : undefined,
  };
}

function isChance(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
