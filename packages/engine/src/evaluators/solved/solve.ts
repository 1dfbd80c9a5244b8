// Perfect play on the tiniest boards, by expectimax to the end of the game with every board remembered.
import { type Grid, maxTileOf, withTile } from '../../board/grid.ts';
import { landingsOn } from '../../board/landings.ts';
import type { Mover } from '../../board/mover.ts';
import { DIRECTIONS } from '../../board/types.ts';

/** The chance to build a goal, or with no goal the points to come. */
export interface Worths {
  /** Of a board with a move to make. */
  ofBoard(grid: Grid): number;
  /** Of a board just after a move, without that move's points. */
  ofAfterstate(grid: Grid): number;
}

/** Room for the points and a few goals. A game on 2×3 has about 100,000 boards. */
const MOST_TABLES = 4;
const MOST_BOARDS = 2 ** 19;

/** The worths found so far, by the rules that they are for. The last was used last. */
const tables = new Map<string, Map<number, number>>();

function tableFor(rules: string): Map<number, number> {
  const kept = tables.get(rules);
  const table = kept && kept.size < MOST_BOARDS ? kept : new Map<number, number>();
  tables.delete(rules);
  tables.set(rules, table);
  const [oldest] = tables.keys();
  if (tables.size > MOST_TABLES) tables.delete(oldest);
  return table;
}

const keyOf = ({ cells }: Grid): number => cells.reduce((key, tile) => key * 64 + tile, 1);

export function solve(
  slide: Mover['slide'],
  { rows, cols }: Grid,
  fourRate: number,
  goal: number | null,
): Worths {
  const table = tableFor(`${rows}x${cols} ${fourRate} ${goal}`);

  /** An afterstate goes under its key, and a board with a move to make under the negative. */
  function remembered(key: number, find: () => number): number {
    const worth = table.get(key) ?? find();
    table.set(key, worth);
    return worth;
  }

  function ofBoard(grid: Grid): number {
    return remembered(-keyOf(grid), () =>
      DIRECTIONS.reduce((most, _, direction) => {
        const slid = slide(grid, direction);
        return slid ? Math.max(most, ofAfterstate(slid.grid) + (goal ? 0 : slid.gained)) : most;
      }, 0),
    );
  }

  function ofAfterstate(grid: Grid): number {
    if (goal && maxTileOf(grid) >= goal) return 1;
    return remembered(keyOf(grid), () =>
      landingsOn(grid, fourRate).reduce(
        (sum, { cell, exponent, chance }) => sum + chance * ofBoard(withTile(grid, cell, exponent)),
        0,
      ),
    );
  }

  return { ofBoard, ofAfterstate };
}
