import { maxTileOf, sumOf } from '../../board/grid.ts';
import { LATE_FROM } from '../../evaluators/network/late.ts';
import { STAGE_TILE, stageOf } from '../../evaluators/network/stages.ts';
import { type Question, USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Evaluator, SearchedMove } from '../../search/types.ts';
import type { Builds } from '../analysis.ts';
import type { Position } from '../position.ts';
import { featuresOf, outlookFor } from './features.ts';
import { FITTED } from './fitted.ts';
import { chanceAfter, chanceThrough, lastStageOf } from './ladder.ts';
import { predict } from './model.ts';
import { isImpossible, targetOf } from './target.ts';

export interface Forecast {
  readonly target: number;
  /** For each move. */
  readonly reaches: readonly number[];
  readonly isChecked: boolean;
}

/**
 * The heuristic has one model for all shapes. A shape that has a network has two, since a game with no
 * 2 at all is as easy as one with its tiles halved, which no network knows.
 */
function modelName({ grid, fourRate }: Question, evaluator: Evaluator): string {
  if (evaluator === 'heuristic') return evaluator;
  const shape = `${Math.min(grid.rows, grid.cols)}x${Math.max(grid.rows, grid.cols)}`;
  return fourRate === 1 && sumOf(grid) % 4 === 0 ? `${shape}-fours` : shape;
}

function modelFor(
  { question, evaluator, after }: Position,
  target: number,
  moves: readonly SearchedMove[],
  builds: readonly Builds[] | undefined,
): (at: number) => number {
  const { grid, fourRate } = question;
  const name = modelName(question, evaluator);
  const hasLadder = name === '4x4' && fourRate === USUAL_FOUR_RATE && target > LATE_FROM;
  if (hasLadder && maxTileOf(grid) >= LATE_FROM) {
    const later = chanceAfter(lastStageOf(grid), target);
    const stage = stageOf(grid);
    const ofTwin = moves.at(0)?.twin ? builds : undefined;
    return (at) => (ofTwin?.[at].chance ?? chanceThrough(stage, 1 - moves[at].value)) * later;
  }
  const outlook = outlookFor(hasLadder ? LATE_FROM : target, question);
  const later = hasLadder ? chanceAfter(LATE_FROM / STAGE_TILE - 1, target) : 1;
  return (at) => {
    const board = evaluator === 'learned' ? after(moves[at].direction) : undefined;
    const features = featuresOf(outlook, moves[at], moves[0], board);
    return (1 - moves[at].risk) * predict(FITTED[name], features) * later;
  };
}

/** The AI's chance to build the target after each move. */
export function forecastReach(
  position: Position,
  moves: readonly SearchedMove[],
  builds: readonly Builds[] | undefined,
): Forecast {
  const { question, evaluator, missing, after } = position;
  const { grid, goal, fourRate, spawner } = question;
  const makes = (tile: number, { direction }: SearchedMove): boolean =>
    sumOf(grid) >= tile && maxTileOf(after(direction)) >= tile;
  const nearest = targetOf(question);
  // A best move that puts a tile off is played for the one after it.
  const isPutOff =
    goal === null && moves.some((move) => makes(nearest, move)) && !makes(nearest, moves[0]);
  const target = isPutOff ? 2 * nearest : nearest;
  if (isImpossible(target, grid, fourRate)) {
    return { target, reaches: moves.map(() => 0), isChecked: true };
  }

  const reachOf = modelFor(position, target, moves, builds);
  let ceiling = 1;
  const reaches = moves.map((move, at) => {
    const isSure = move.winsIn !== undefined || makes(target, move);
    if (!isSure) ceiling = Math.min(ceiling, reachOf(at), 1 - move.risk);
    return ceiling;
  });
  const isChecked = evaluator === 'learned' && spawner === 'random' && missing.length === 0;
  return { target, reaches, isChecked };
}
