import { faceValue, type Grid, toBoard, withTile } from '../board/grid.ts';
import { landingsOn } from '../board/landings.ts';
import type { Outcome } from '../board/types.ts';

export function outcomesOf(grid: Grid, fourRate: number): Outcome[] {
  return landingsOn(grid, fourRate).map(({ cell, exponent, chance }) => ({
    index: cell,
    value: faceValue(exponent),
    chance,
    board: toBoard(withTile(grid, cell, exponent)),
  }));
}
