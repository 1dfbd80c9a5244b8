// The AI's chance to build the tile now being built. A twin's is a table's, or else a model's.
import { faceValue, maxTileOf } from '../../board/grid.ts';
import { STAGE_TILE, stageOf, twinOf } from '../../evaluators/network/stages.ts';
import { isAllFours } from '../../search/halving.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { SearchedMove } from '../../search/types.ts';
import type { Builds } from '../analysis.ts';
import { formationOf, tileBeingBuilt } from '../endgame.ts';
import { halvePosition, type Position } from '../position.ts';
import { networkFeatures } from './features.ts';
import { FITTED } from './fitted.ts';
import { chanceAfter, chanceThrough } from './ladder.ts';
import { clamp, predict, signalOf } from './model.ts';
import { tidinessOf } from './tidiness.ts';

/** From this tile on, the next is so far off that its chance tells no move from another. */
const LAST_NEAR_TILE = 32_768;

/** `value` is that of a move in a position, and `tile` is its twin. */
export function buildsFeatures(position: Position, tile: number, move: SearchedMove): number[] {
  const { question, strategy } = position;
  if (isAllFours(question)) return buildsFeatures(halvePosition(position), tile / 2, move);
  const { direction, value } = move;
  const { grid, fourRate } = question;
  const after = position.after(direction);
  const small = after.cells.reduce(
    (sum, each) => sum + (faceValue(each) <= tile ? faceValue(each) : 0),
    0,
  );
  const [before, formation] = [grid, after].map(formationOf);
  const stage = stageOf(grid);
  return [
    1,
    signalOf(value),
    Number(tile === 512),
    Number(tile === 1024),
    Number(tile > 1024),
    Math.min(small / tile - 1, 1.2) * 2 - 1,
    // In each of these cases the value is not of this twin, or not of it alone.
    Number(strategy.view !== undefined),
    Number(twinOf(stage) !== tile),
    Number(twinOf(stage + 1) === 2 * tile || twinOf(stage) === 2 * tile),
    Number(before !== 'other' && fourRate === USUAL_FOUR_RATE),
    Number(formation === 'block'),
    Number(formation === 'snake'),
    2 * fourRate,
    ...networkFeatures(after, fourRate),
    ...tidinessOf(after),
  ];
}

function betweenEndgames(
  { question: { grid, fourRate }, evaluator }: Position,
  moves: readonly SearchedMove[],
): Builds[] | undefined {
  const largest = maxTileOf(grid);
  const hasLadder =
    evaluator === 'learned' && fourRate === USUAL_FOUR_RATE && grid.cells.length === 16;
  if (!hasLadder || largest < LAST_NEAR_TILE) return undefined;
  const stage = stageOf(grid);
  let tile = largest;
  while (grid.cells.includes(Math.log2(tile))) tile /= 2;
  if (tile < STAGE_TILE || stage * STAGE_TILE >= 2 * largest) return undefined;

  let ceiling = 1;
  const later = chanceAfter(stage, 2 * largest - tile);
  return moves.map(({ value, risk }) => {
    ceiling = Math.min(ceiling, chanceThrough(stage, 1 - value) * later, 1 - risk);
    return { tile, chance: ceiling, first: true };
  });
}

export function buildsOf(position: Position, moves: readonly SearchedMove[]): Builds[] | undefined {
  const { after } = position;
  const tile = moves.at(0)?.twin;
  if (!tile) return betweenEndgames(position, moves);
  const exacts = moves.map(({ exact }) => exact?.chance);
  const estimate = (move: SearchedMove): number =>
    Math.min(predict(FITTED.builds, buildsFeatures(position, tile, move)), 1 - move.risk);

  let ceiling = 1;
  return moves.map((move, at) => {
    let chance = exacts[at];
    if (chance === undefined) {
      if (tileBeingBuilt(after(move.direction)) !== tile) return { tile, chance: 1 };
      // An estimate keeps its place among the exact figures.
      const floor = Math.min(
        exacts.find((each, rank) => rank > at && each !== undefined) ?? 0,
        ceiling,
      );
      chance = clamp(estimate(move), floor, ceiling);
    }
    ceiling = Math.min(ceiling, chance);
    return { tile, chance };
  });
}
