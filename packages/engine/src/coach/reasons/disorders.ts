// Defects in how the tiles stand. To mend one is to swap two cells, or to make a merge.
import { countEmpty, faceValue, type Grid, withTile } from '../../board/grid.ts';
import { traceMotion } from '../../game/motion.ts';
import {
  areTouching,
  buriedCells,
  cellsOf,
  cornersOf,
  distance,
  type Edge,
  homeOf,
  isCornered,
  isFull,
  kindsOf,
  LARGE,
  largestOf,
  mainEdgeOf,
  mergesOf,
  neighboursOf,
} from '../shape.ts';
import type { Place } from '../types.ts';
import { bestOf, type Defect, type Finder, swapped } from './defect.ts';

function nearest(grid: Grid, cell: number, among: readonly number[]): number {
  return among.reduce((best, other) =>
    distance(grid, cell, other) < distance(grid, cell, best) ? other : best,
  );
}

/** The two nearest cells that hold these tiles, if there are two. */
function nearestPair(grid: Grid, tile: number, other: number): number[] | undefined {
  const pairs = cellsOf(grid, tile).flatMap((one) =>
    cellsOf(grid, other).flatMap((two) => (one === two ? [] : [[one, two]])),
  );
  return pairs.sort(([a, b], [c, d]) => distance(grid, a, b) - distance(grid, c, d)).at(0);
}

/** The swaps that bring one tile beside another, from the side on which it stands. */
function bringing(grid: Grid, from: number, to: number): Grid[] {
  return neighboursOf(grid, to)
    .filter((cell) => distance(grid, cell, from) < distance(grid, to, from))
    .map((cell) => swapped(grid, cell, from));
}

/** Each gap in an edge is filled with the nearest tile from outside it. */
function refilled(start: Grid, edge: Edge): Grid {
  return edge.cells.reduce((grid, gap) => {
    const outside = [...grid.cells.keys()].filter(
      (cell) => grid.cells[cell] > 0 && !edge.cells.includes(cell),
    );
    if (grid.cells[gap] > 0 || outside.length === 0) return grid;
    return swapped(grid, gap, nearest(grid, gap, outside));
  }, start);
}

export const leavesCorner: Finder = ({ before, played, better }) => {
  const largest = largestOf(before);
  if (largest < LARGE || largestOf(played) > largest) return [];
  if (isCornered(played) || !isCornered(better)) return [];
  if (!isCornered(before) && largestOf(better) > largest) return [];
  const [cell] = cellsOf(played, largest);
  const home = homeOf(before);
  const corners = new Set([home ?? homeOf(better) ?? 0, nearest(played, cell, cornersOf(played))]);
  const edits = [...corners].map((corner) => swapped(played, cell, corner));
  // Where its whole edge came away with it, that goes back too.
  const edge = mainEdgeOf(before);
  if (edge && isCornered(refilled(played, edge))) edits.push(refilled(played, edge));
  return [
    {
      reason: {
        kind: home === undefined ? 'misses-corner' : 'leaves-corner',
        tile: faceValue(largest),
      },
      cells: [cell],
      mended: bestOf(edits),
    },
  ];
};

export const opensEdge: Finder = ({ before, played, better }) => {
  const edge = mainEdgeOf(before);
  const largest = largestOf(before);
  if (!edge || largest < LARGE || !isCornered(played)) return [];
  if (!isFull(before, edge) || isFull(played, edge) || !isFull(better, edge)) return [];
  return [
    {
      reason: { kind: `opens-${edge.line}`, tile: faceValue(largest) },
      cells: [],
      cellsBefore: edge.cells,
      mended: bestOf([refilled(played, edge)]),
    },
  ];
};

export const buries: Finder = ({ before, played, better }) =>
  kindsOf(played).flatMap((tile) => {
    const isNew = [before, better].every((grid) => buriedCells(grid, tile).length === 0);
    const cell = tile < LARGE && isNew ? buriedCells(played, tile).at(0) : undefined;
    if (cell === undefined) return [];
    return {
      reason: { kind: 'buries', tile: faceValue(tile) },
      cells: [cell],
      mended: bestOf(neighboursOf(played, cell).map((next) => swapped(played, cell, next))),
    };
  });

export const missesMerge: Finder = ({ before, played, better, direction, betterDirection }) => {
  if (countEmpty(better) <= countEmpty(played)) return [];
  const merging = traceMotion(before, betterDirection).filter(({ merged }) => merged);
  const motions = traceMotion(before, direction);
  return kindsOf(before).flatMap((tile) => {
    const sources = merging.filter(({ value }) => value === faceValue(tile)).slice(0, 2);
    if (sources.length === 0 || mergesOf(before, played, tile) > 0) return [];
    const pair = sources.flatMap(
      ({ from }) => motions.find((each) => each.from === from)?.to ?? [],
    );
    const merged = ([from, to]: number[]): Grid =>
      withTile(withTile(played, from, 0), to, tile + 1);
    return {
      reason: { kind: 'misses-merge', tile: faceValue(tile) },
      cells: pair,
      mended: bestOf([merged(pair), merged(pair.toReversed())]),
    };
  });
};

export const partsPair: Finder = ({ played, better }) =>
  kindsOf(played).flatMap((tile) => {
    const isParted =
      tile >= 2 && !areTouching(played, tile, tile) && areTouching(better, tile, tile);
    const pair = isParted && nearestPair(played, tile, tile);
    if (!pair) return [];
    const [one, other] = pair;
    return {
      reason: { kind: 'parts-pair', tile: faceValue(tile) },
      cells: pair,
      mended: bestOf([...bringing(played, one, other), ...bringing(played, other, one)]),
    };
  });

export const breaksChain: Finder = ({ before, played, better }) =>
  kindsOf(before).flatMap((tile, rank, kinds) => {
    const other = kinds[rank + 1];
    const isParted =
      tile >= LARGE && !areTouching(played, tile, other) && areTouching(better, tile, other);
    const pair = isParted && nearestPair(played, tile, other);
    if (!pair) return [];
    return {
      reason: { kind: 'breaks-chain', tile: faceValue(tile), other: faceValue(other) },
      cells: pair,
      mended: bestOf(bringing(played, pair[1], pair[0])),
    };
  });

function placeOf({ rows, cols }: Grid, cell: number): Place {
  return `${cell < cols * (rows >> 1) ? 'top' : 'bottom'} ${cell % cols < cols / 2 ? 'left' : 'right'}`;
}

/** The cells of the main edge that hold the board's largest tiles, one after the other. */
function chainOf(grid: Grid): number[] {
  const [home = 0, kinds] = [homeOf(grid), kindsOf(grid)];
  const cells = mainEdgeOf(grid)?.cells ?? [];
  return cells.filter((cell) => grid.cells[cell] === kinds[distance(grid, home, cell)]);
}

/** For where no concept fits: a tile that the better move leaves elsewhere swaps with a neighbour. */
export const misplaces: Finder = ({ played, better }) => {
  const { cells } = played;
  // No player would call their largest tile misplaced, nor one that follows it in order.
  const chain = chainOf(played);
  const isSuspect = (cell: number): boolean =>
    ![0, better.cells[cell], largestOf(played)].includes(cells[cell]) && !chain.includes(cell);
  return [...cells.keys()].filter(isSuspect).flatMap((cell) =>
    neighboursOf(played, cell).flatMap((next): Defect | [] => {
      const isTriedFromThere = isSuspect(next) && cells[next] > cells[cell];
      if (cells[next] === cells[cell] || chain.includes(next) || isTriedFromThere) return [];
      const [tile, other] = [faceValue(cells[cell]), faceValue(cells[next])];
      return {
        reason: { kind: 'misplaces', tile, place: placeOf(played, cell), ...(other && { other }) },
        cells: other ? [cell, next] : [cell],
        mended: bestOf([swapped(played, cell, next)]),
      };
    }),
  );
};
