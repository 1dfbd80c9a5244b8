import { maxTileOf, sumOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import { LATE_FROM } from '../../evaluators/network/late.ts';
import { STAGE_TILE, stageOf } from '../../evaluators/network/stages.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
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

/** Each shape that has a network has a model, and the heuristic has one for all shapes. */
function modelName({ rows, cols }: Size, evaluator: Evaluator): string {
  return evaluator === 'learned' ? `${Math.min(rows, cols)}x${Math.max(rows, cols)}` : evaluator;
}

function modelFor(
  { question, evaluator, after }: Position,
  target: number,
  moves: readonly SearchedMove[],
  builds: readonly Builds[] | undefined,
): (at: number) => number {
  const { grid, fourRate } = question;
  const name = modelName(grid, evaluator);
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
