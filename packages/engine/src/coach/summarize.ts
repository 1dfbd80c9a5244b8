import { invalidArgument } from '../board/arguments.ts';
import { ImmutableGame } from '../game/game.ts';
import type { Game } from '../game/types.ts';
import { accuracyOf } from './accuracy.ts';
import { explainLoss } from './ending.ts';
import { GRADES } from './grades.ts';
import { stagesOf } from './stages.ts';
import { rankTurningPoints } from './turning-points.ts';
import type { GradedMove, Review } from './types.ts';

/** Sums up a game from the verdicts on all its moves, in order of play. */
export function summarizeReview(game: Game, moves: readonly GradedMove[]): Review {
  ImmutableGame.stateOf(game);
  const { board, score, moveCount, status } = game;
  if (!Array.isArray(moves) || moves.length !== moveCount) {
    throw invalidArgument('moves', `the verdicts on the game's ${moveCount} moves`, moves);
  }

  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  let unsure = 0;
  for (let index = 0; index < moves.length; index++) {
    const move: GradedMove = moves[index];
    if (!GRADES.includes(move?.grade) || !isChance(move.chance) || !isChance(move.cost)) {
      throw invalidArgument(`moves[${index}]`, 'a result of gradeMove', move);
    }
    counts[move.grade]++;
    if (move.unsure) unsure++;
  }

  const stages = stagesOf(game, moves);
  const lastStage = stages.at(-1);
  const ending = status === 'lost' && lastStage ? explainLoss(moves, lastStage.from) : undefined;
  const ranked = rankTurningPoints(moves, ending?.cause === 'move' ? ending.move : undefined);
  return {
    board,
    score,
    accuracy: accuracyOf(moves),
    moves,
    counts,
    unsure,
    stages,
    turningPoints: ranked.toSorted((a, b) => a - b),
    keyMove: ranked.at(0),
    ending,
  };
}

function isChance(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
