import { faceValue, type Grid, toBoard, withTile } from '../board/grid.ts';
import type { Outcome } from '../board/types.ts';

/** Every tile that the random spawner can put on a grid, cell by cell, a 2 before a 4. */
export function outcomesOf(grid: Grid, fourRate: number): Outcome[] {
  const gaps = [...grid.cells.keys()].filter((index) => grid.cells[index] === 0);
  const tiles = [
    { exponent: 1, share: 1 - fourRate },
    { exponent: 2, share: fourRate },
  ].filter(({ share }) => share > 0);
  return gaps.flatMap((index) =>
    tiles.map(({ exponent, share }) => ({
      index,
      value: faceValue(exponent),
      chance: share / gaps.length,
      board: toBoard(withTile(grid, index, exponent)),
    })),
  );
}
