import { invalidArgument } from '../../board/arguments.ts';
import { DIRECTIONS, type Direction } from '../../board/types.ts';
import { ImmutableGame } from '../../game/game.ts';
import type { Game } from '../../game/types.ts';
import { questionOf } from '../../search/question.ts';
import { estimateSkill } from '../forecast/skill.ts';
import { type Situation, withYours } from '../forecast/yours.ts';
import { GRADES } from '../grades.ts';
import type { GradedMove, Review } from '../types.ts';
import { accuracyOf } from './accuracy.ts';
import { endgamesOf } from './endgames.ts';
import { explainLoss } from './ending.ts';
import { stagesOf } from './stages.ts';
import { rankTurningPoints } from './turning-points.ts';

/** The skill that one game suggests. Tiles that it began with count as if they had been merged in it. */
export function skillShownBy(game: Game): number {
  ImmutableGame.stateOf(game);
  const worth = game.board
    .flat()
    .reduce((sum, tile) => sum + (tile && tile * Math.log2(tile / 4)), 0);
  const score = Math.max(game.score, worth);
  return estimateSkill([{ score, isLost: game.status === 'lost' }], game.settings.size);
}

function withSkill(game: Game, moves: readonly GradedMove[], skill: number): GradedMove[] {
  const { mover } = ImmutableGame.stateOf(game).timeline;
  const { goal, fourRate } = game.settings;
  return Array.from(game.turns(), ({ board }, index) => {
    const question = questionOf(board, { goal, fourRate });
    const after: Situation['after'] = (direction: Direction) =>
      mover.slide(question.grid, DIRECTIONS.indexOf(direction))?.grid ?? question.grid;
    return withYours(moves[index], { question, slide: mover.slide, after }, skill);
  });
}

/** Sums up a game from the verdicts on all its moves, in order of play. */
export function summarizeReview(game: Game, verdicts: readonly GradedMove[]): Review {
  ImmutableGame.stateOf(game);
  const { board, score, moveCount, status } = game;
  if (!Array.isArray(verdicts) || verdicts.length !== moveCount) {
    throw invalidArgument('moves', `the verdicts on the game's ${moveCount} moves`, verdicts);
  }

  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  let unsure = 0;
  for (let index = 0; index < verdicts.length; index++) {
    const move: GradedMove = verdicts[index];
    if (!GRADES.includes(move?.grade) || !isChance(move.chance) || !isChance(move.cost)) {
      throw invalidArgument(`moves[${index}]`, 'a result of gradeMove', move);
    }
    counts[move.grade]++;
    if (move.unsure) unsure++;
  }

  const given: number | undefined = verdicts.at(0)?.skill;
  const skill = given ?? skillShownBy(game);
  const moves = given ? verdicts : withSkill(game, verdicts, skill);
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
    skill,
    stages,
    endgames: endgamesOf(game, moves),
    turningPoints: ranked.toSorted((a, b) => a - b),
    keyMove: ranked.at(0),
    ending,
  };
}

function isChance(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
