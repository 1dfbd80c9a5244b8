import {
  boardBytes,
  cellLanes,
  DOWN,
  emptyLanes,
  isPacked,
  LEFT,
  nextCells,
  RIGHT,
  UP,
} from './shape';

// A move is legal where a tile has a gap, or its equal, beside it on that side.

/** Bit `d` is set where direction `d` changes the board. */
export function legalOn(board: usize): i32 {
  return isPacked ? inline.always(legalOn4x4(v128.load(board))) : legalOnRows(board);
}

export function legalOn4x4(board: v128): i32 {
  const gaps = emptyLanes(board) & cellLanes;
  const tiles = gaps ^ cellLanes;
  const below = i32x4.shuffle(board, i32x4.splat(0), 1, 2, 3, 4);
  const rowPairs = i8x16.bitmask(i8x16.eq(board, i32x4.shr_u(board, 8))) & tiles;
  const columnPairs = i8x16.bitmask(i8x16.eq(board, below)) & tiles;
  const notLastColumn = 0x7777;
  return inline.always(
    maskOf(
      columnPairs | (gaps & (tiles >> 4)),
      rowPairs | (tiles & (gaps >> 1) & notLastColumn),
      columnPairs | (tiles & (gaps >> 4)),
      rowPairs | (gaps & (tiles >> 1) & notLastColumn),
    ),
  );
}

function legalOnRows(board: usize): i32 {
  let legal = 0;
  let above = i8x16.splat(0);
  let gapsAbove = 0;
  let tilesAbove = 0;
  for (let at = 0; at < boardBytes && legal !== 15; at += 16) {
    const row = v128.load(board + at);
    const gaps = emptyLanes(row) & cellLanes;
    const tiles = gaps ^ cellLanes;
    const rowPairs = i8x16.bitmask(i8x16.eq(row, inline.always(nextCells(row)))) & tiles;
    const columnPairs = i8x16.bitmask(i8x16.eq(row, above)) & tiles;
    legal |= inline.always(
      maskOf(
        columnPairs | (gapsAbove & tiles),
        rowPairs | (tiles & (gaps >> 1)),
        columnPairs | (tilesAbove & gaps),
        rowPairs | (gaps & (tiles >> 1)),
      ),
    );
    above = row;
    gapsAbove = gaps;
    tilesAbove = tiles;
  }
  return legal;
}

/** Takes, for each direction, a bit for each cell that makes it legal. */
function maskOf(up: i32, right: i32, down: i32, left: i32): i32 {
  return (
    ((<i32>(up !== 0)) << UP) |
    ((<i32>(right !== 0)) << RIGHT) |
    ((<i32>(down !== 0)) << DOWN) |
    ((<i32>(left !== 0)) << LEFT)
  );
}
