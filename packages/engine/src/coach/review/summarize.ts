import { invalidArgument } from '../../board/arguments.ts';
import { ImmutableGame } from '../../game/game.ts';
import type { Game } from '../../game/types.ts';
import { questionOf } from '../../search/question.ts';
import { GRADES } from '../grades.ts';
import { accuracyOf } from '../harm.ts';
import { withYours } from '../player/chance.ts';
import { skillShownBy } from '../player/skill.ts';
import { situationOf } from '../position.ts';
import type { GradedMove } from '../types.ts';
import { endgamesOf } from './endgames.ts';
import { explainLoss, setbacksOf } from './ending.ts';
import { faultsOf, keyMoveOf, turningPointsOf } from './key-move.ts';
import { stagesOf } from './stages.ts';
import type { Review } from './types.ts';

function withSkill(game: Game, moves: readonly GradedMove[], skill: number): GradedMove[] {
  const { mover } = ImmutableGame.stateOf(game).timeline;
  const { goal, fourRate } = game.settings;
  return Array.from(game.turns(), ({ board }, index) =>
    withYours(moves[index], situationOf(questionOf(board, { goal, fourRate }), mover.slide), skill),
  );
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
    if (
      !(move?.grade ? GRADES.includes(move.grade) : move?.unsure) ||
      !isChance(move.chance) ||
      !isChance(move.cost)
    ) {
      throw invalidArgument(`moves[${index}]`, 'a result of gradeMove', move);
    }
    if (move.grade) counts[move.grade]++;
    else unsure++;
  }

  const given: number | undefined = verdicts.at(0)?.skill;
  const skill = given ?? skillShownBy(game);
  const moves = given ? verdicts : withSkill(game, verdicts, skill);
  const setbacks = status === 'lost' && moveCount > 0 ? setbacksOf(moves) : undefined;
  const faults = faultsOf(moves);
  const keyMove = keyMoveOf(game, moves, faults, setbacks?.mistakes ?? []);
  return {
    board,
    score,
    accuracy: accuracyOf(moves),
    moves,
    counts,
    unsure,
    skill,
    stages: stagesOf(game, moves),
    endgames: endgamesOf(game, moves),
    turningPoints: keyMove === undefined ? [] : turningPointsOf(moves, faults, keyMove),
    keyMove,
    ending: setbacks && explainLoss(moves, setbacks, keyMove),
  };
}

function isChance(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}
