import { countEmpty, type Grid } from './grid.ts';

/** A tile that the random spawner can put on a board. */
export interface Landing {
  readonly cell: number;
  readonly exponent: number;
  readonly chance: number;
}

/** Cell by cell, a 2 before a 4. */
export function landingsOn(grid: Grid, fourRate: number): Landing[] {
  const gaps = countEmpty(grid);
  const landings: Landing[] = [];
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] !== 0) continue;
    if (fourRate < 1) landings.push({ cell, exponent: 1, chance: (1 - fourRate) / gaps });
    if (fourRate > 0) landings.push({ cell, exponent: 2, chance: fourRate / gaps });
  }
  return landings;
}
