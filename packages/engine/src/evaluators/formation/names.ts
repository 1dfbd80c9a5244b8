// An endgame has six different large tiles on 4×4, and builds a twin for the smallest of them.
import { type Grid, toGrid } from '../../board/grid.ts';
import { symmetries } from '../../board/symmetries.ts';
import type { Board } from '../../board/types.ts';
import { largeTilesIn as onesIn, STAGE_EXPONENT, tileBeingBuilt } from '../late/stages.ts';

/**
 * `block`: the five largest tiles stand in two rows of three. `snake`: the four largest fill an edge.
 * `t`: the six largest stand in two rows, with a gap of one column between them.
 */
export type FormationName = 'block' | 'snake' | 't' | 'other';

const TURNS = symmetries({ rows: 4, cols: 4 });
const placesOf = (cells: number[]): number[] =>
  TURNS.map((turn) => cells.reduce((mask, cell) => mask | (1 << turn[cell]), 0));
const EDGES = placesOf([0, 1, 2, 3]);
const TS = placesOf([0, 1, 3, 4, 5, 7]);
const BLOCKS = placesOf([0, 1, 2, 4, 5, 6]);

/** The large tiles, largest first. */
function largeTilesOf({ rows, cols, cells }: Grid): number[] {
  const large: number[] = [];
  if (rows !== 4 || cols !== 4) return large;
  for (const tile of cells) if (tile >= STAGE_EXPONENT) large.push(tile);
  return large.sort((a, b) => b - a);
}

/** The twin that a board's endgame wants, if it is in one. Once that is merged, the answer changes. */
export function twinWanted(board: Board): number | undefined {
  return tileBeingBuilt(toGrid(board));
}

export function formationOf(grid: Grid): FormationName {
  const large = largeTilesOf(grid);
  const standIn = (places: readonly number[], count: number): boolean => {
    if (large.length < count) return false;
    let [larger, asLarge] = [0, 0];
    for (let cell = 0; cell < 16; cell++) {
      if (grid.cells[cell] > large[count - 1]) larger |= 1 << cell;
      if (grid.cells[cell] === large[count - 1]) asLarge |= 1 << cell;
    }
    return places.some((mask) => !(larger & ~mask) && onesIn((larger | asLarge) & mask) >= count);
  };
  if (standIn(EDGES, 4)) return 'snake';
  if (standIn(TS, 6)) return 't';
  return standIn(BLOCKS, 5) ? 'block' : 'other';
}
