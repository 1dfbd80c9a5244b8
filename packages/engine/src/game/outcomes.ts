import { faceValue, type Grid, toBoard } from '../board/grid.ts';
import { landingsOn } from '../board/landings.ts';
import type { Outcome } from '../board/types.ts';

export function outcomesOf(grid: Grid, fourRate: number): Outcome[] {
  const rows = toBoard(grid);
  return landingsOn(grid, fourRate).map(({ cell, exponent, chance }) => {
    const board = rows.map((row) => row.slice());
    const value = faceValue(exponent);
    board[Math.floor(cell / grid.cols)][cell % grid.cols] = value;
    return { index: cell, value, chance, board };
  });
}
