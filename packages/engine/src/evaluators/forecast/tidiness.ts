import type { Grid } from '../../board/grid.ts';

/** How the tiles of a board just after a move stand, as features of about -1 to 1. */
export function tidinessOf(grid: Grid): number[] {
  const { rows, cols, cells } = grid;
  const largest = Math.max(...cells);
  let [empty, kinds, pairs, steps, zigzag, walls, strays, links] = [0, 0, 0, 0, 0, 0, 0, 0];
  let seen = 0;

  function walk(first: number, step: number, length: number): void {
    let [last, rises, falls] = [0, 0, 0];
    for (let cell = first; cell < first + step * length; cell += step) {
      const tile = cells[cell];
      if (tile === 0) continue;
      if (last > 0) {
        const gap = tile - last;
        if (gap > 0) rises += tile * tile - last * last;
        else falls += last * last - tile * tile;
        if (gap === 0) pairs++;
        if (Math.abs(gap) === 1 && Math.max(tile, last) >= largest - 3) links++;
        steps += Math.abs(gap);
      }
      last = tile;
    }
    zigzag += Math.min(rises, falls);
  }
  for (let y = 0; y < rows; y++) walk(y * cols, 1, cols);
  for (let x = 0; x < cols; x++) walk(x, cols, rows);

  let inner = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const tile = cells[cell];
    const x = cell % cols;
    const sides =
      Number(x === 0 || x === cols - 1) + Number(cell < cols || cell >= cells.length - cols);
    if (tile === 0) empty++;
    else if (!(seen & (1 << tile))) kinds++;
    else if (tile >= 4) strays++;
    seen |= 1 << tile;
    if (tile === largest) walls = Math.max(walls, sides);
    if (sides === 0 && tile >= largest - 3 && tile > 0) inner++;
  }
  return [
    Math.min(empty, 8) / 4 - 1,
    Math.min(empty, 3) / 2 - 1,
    (2 * kinds) / cells.length - 1,
    Math.min(pairs, 4) / 2 - 1,
    steps / cells.length / 1.5 - 1,
    Math.sqrt(zigzag) / 8 - 1,
    Number(walls === 2),
    Number(walls === 0),
    Math.min(strays, 4) / 2 - 1,
    Math.min(links, 5) / 2 - 1,
    inner / 2,
  ];
}
