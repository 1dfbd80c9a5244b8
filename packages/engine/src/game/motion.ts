import { faceValue, type Grid } from '../board/grid.ts';
import type { Direction } from '../board/types.ts';
import type { Motion } from './types.ts';

/** The path of every tile of `grid` in a move, those that stay included. */
export function traceMotion(grid: Grid, direction: Direction): Motion[] {
  return linesFromWall(grid, direction).flatMap((line) => traceLine(grid.cells, line));
}

function traceLine(cells: Uint8Array, line: number[]): Motion[] {
  const tiles = line.filter((index) => cells[index] !== 0);
  const motions: Motion[] = [];
  for (let slot = 0; tiles.length > 0; slot++) {
    const exponent = cells[tiles[0]];
    const merged = tiles.length > 1 && cells[tiles[1]] === exponent;
    for (const from of tiles.splice(0, merged ? 2 : 1)) {
      motions.push({ from, to: line[slot], value: faceValue(exponent), merged });
    }
  }
  return motions;
}

/** The cells of each row or column, starting at the edge that the tiles move toward. */
function linesFromWall({ rows, cols }: Grid, direction: Direction): number[][] {
  const vertical = direction === 'up' || direction === 'down';
  return Array.from({ length: vertical ? cols : rows }, (_, line) => {
    const cells = Array.from({ length: vertical ? rows : cols }, (_, along) =>
      vertical ? along * cols + line : line * cols + along,
    );
    return direction === 'down' || direction === 'right' ? cells.reverse() : cells;
  });
}
