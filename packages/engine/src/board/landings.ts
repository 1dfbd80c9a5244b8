import type { Grid } from './grid.ts';

/** A tile that the random spawner can put on a board. */
export interface Landing {
  readonly cell: number;
  readonly exponent: number;
  readonly chance: number;
}

/** Cell by cell, a 2 before a 4. */
export function landingsOn({ cells }: Grid, fourRate: number): Landing[] {
  const gaps = [...cells.keys()].filter((cell) => cells[cell] === 0);
  const landings: Landing[] = [];
  for (const cell of gaps) {
    if (fourRate < 1) landings.push({ cell, exponent: 1, chance: (1 - fourRate) / gaps.length });
    if (fourRate > 0) landings.push({ cell, exponent: 2, chance: fourRate / gaps.length });
  }
  return landings;
}
