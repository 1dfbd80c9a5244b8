// The AI's chance to build the tile now being built.
import { faceValue, type Grid, maxTileOf } from '../../board/grid.ts';
import {
  ENDGAME_TILES,
  STAGE_TILE,
  stageOf,
  tileBeingBuilt,
} from '../../evaluators/late/stages.ts';
import type { Prospect, SearchedMove, SearchResult } from '../../search/types.ts';
import type { Builds } from '../analysis.ts';
import type { Position } from '../position.ts';
import { modelledChances } from './reach.ts';

/** From this tile on, the next is so far off that its chance tells no move from another. */
const LAST_NEAR_TILE = 32_768;

function betweenEndgames(
  grid: Grid,
  moves: readonly SearchedMove[],
  prospect: Prospect,
): Builds[] | undefined {
  const largest = maxTileOf(grid);
  if (largest < LAST_NEAR_TILE) return undefined;
  let tile = largest;
  while (grid.cells.includes(Math.log2(tile))) tile /= 2;
  if (tile < STAGE_TILE || stageOf(grid) * STAGE_TILE >= 2 * largest) return undefined;
  const later = prospect.ofSum(2 * largest - tile);
  return moves.map(({ value, risk }) => {
    return { tile, chance: Math.min(prospect.chanceOf(value) * later, 1 - risk), first: true };
  });
}

/**
 * For the shares of 4s that the late network was not solved for. With its six tiles in an unbroken
 * chain, an endgame is the last step to a new largest tile, and the model of that serves.
 */
function modelledTwin(
  position: Position,
  moves: readonly SearchedMove[],
  twin: number,
): (at: number) => number {
  const { question, after } = position;
  const larger = question.grid.cells.filter((tile) => faceValue(tile) > twin).sort();
  const chained = (grid: Grid): Grid => ({
    ...grid,
    cells: grid.cells.map((tile) =>
      larger.includes(tile) ? Math.log2(twin) + 1 + larger.indexOf(tile) : tile,
    ),
  });
  const seen: Position = {
    ...position,
    question: { ...question, grid: chained(question.grid), goal: null },
    after: (direction) => chained(after(direction)),
  };
  return modelledChances(seen, twin * 2 ** ENDGAME_TILES, moves);
}

export function buildsOf(
  position: Position,
  { moves, prospect }: SearchResult,
): Builds[] | undefined {
  const { question, after } = position;
  const tile = moves.at(0)?.twin;
  if (!tile) return prospect && betweenEndgames(question.grid, moves, prospect);
  const perValue = prospect?.ofTwin(tile);
  const estimate =
    perValue === undefined
      ? modelledTwin(position, moves, tile)
      : (at: number): number => (prospect?.chanceOf(moves[at].value) ?? 0) * perValue;

  let ceiling = 1;
  return moves.map(({ direction, exact, risk }, at) => {
    if (!exact && tileBeingBuilt(after(direction)) !== tile) return { tile, chance: 1 };
    const chance = exact?.chance ?? Math.min(estimate(at), 1 - risk, ceiling);
    ceiling = Math.min(ceiling, chance);
    return { tile, chance };
  });
}
