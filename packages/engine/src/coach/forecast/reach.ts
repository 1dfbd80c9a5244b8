import { maxTileOf, sumOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import { chanceBetween } from '../../evaluators/late/ladder.ts';
import { LATE_FROM } from '../../evaluators/late/network.ts';
import { STAGE_TILE } from '../../evaluators/late/stages.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Evaluator, SearchedMove, SearchResult } from '../../search/types.ts';
import type { Position } from '../position.ts';
import { featuresOf, outlookFor } from './features.ts';
import { FITTED } from './fitted.ts';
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

/** Where the search's values are no chances, a fitted model turns them into one. */
export function modelledChances(
  { question, evaluator, after }: Position,
  target: number,
  moves: readonly SearchedMove[],
): (at: number) => number {
  const weights = FITTED[modelName(question.grid, evaluator)];
  const outlook = outlookFor(target, question);
  return (at) => {
    const board = evaluator === 'learned' ? after(moves[at].direction) : undefined;
    return (1 - moves[at].risk) * predict(weights, featuresOf(outlook, moves[at], moves[0], board));
  };
}

function chancesOf(
  position: Position,
  target: number,
  { moves, prospect }: SearchResult,
): (at: number) => number {
  if (prospect) {
    const later = prospect.ofSum(target);
    return (at) => prospect.chanceOf(moves[at].value) * later;
  }
  const { question, evaluator } = position;
  const isBeforeLate =
    modelName(question.grid, evaluator) === '4x4' && maxTileOf(question.grid) < LATE_FROM;
  if (!isBeforeLate || question.fourRate !== USUAL_FOUR_RATE || target <= LATE_FROM) {
    return modelledChances(position, target, moves);
  }
  const toLate = modelledChances(position, LATE_FROM, moves);
  const later = chanceBetween(LATE_FROM / STAGE_TILE - 1, target / STAGE_TILE);
  return (at) => toLate(at) * later;
}

/** The AI's chance to build the target after each move. */
export function forecastReach(position: Position, result: SearchResult): Forecast {
  const { moves } = result;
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

  const reachOf = chancesOf(position, target, result);
  let ceiling = 1;
  const reaches = moves.map((move, at) => {
    const isSure = move.winsIn !== undefined || makes(target, move);
    if (!isSure) ceiling = Math.min(ceiling, reachOf(at), 1 - move.risk);
    return ceiling;
  });
  const isChecked = evaluator === 'learned' && spawner === 'random' && missing.length === 0;
  return { target, reaches, isChecked };
}
