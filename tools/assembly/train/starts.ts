import { cellLanes } from '../../../packages/core-as/assembly/shape';
import { addTile, emptyCells, put, randomEmptyCell } from '../boards';
import { oneIn, randomBelow, withChance } from '../random';
import {
  blockShare,
  columnShare,
  leastStart,
  mostStart,
  scatteredShare,
  tidyShare,
} from './recipe';

/** Tidy ways to lay out falling tiles from a corner, a cell in each hex digit from the right. */
const BLOCKS = memory.data<u32>([0x73654210, 0x73625410, 0x73652410, 0x73625140, 0x73652140]);
const OTHERS = memory.data<u32>([0x45673210, 0x45673210, 0x76543210, 0x63852410]);
const COLUMNS = memory.data<u32>([0x985140, 0x985140, 0x985140, 0x159840, 0x984510]);

/** A chain of falling tiles with some left out, in the given cells or, for none, anywhere. */
function chainIn(cells: u32, largest: i32, smallest: i32): v128 {
  let board = i8x16.splat(0);
  const isScattered = cells === 0;
  for (let exponent = largest; exponent >= smallest; exponent--) {
    if (exponent < largest && oneIn(3)) continue;
    while (cells && !((cellLanes >> (cells & 15)) & 1)) cells >>= 4;
    if (popcnt(emptyCells(board)) <= popcnt(cellLanes) / 2 || (!cells && !isScattered)) break;
    board = put(board, isScattered ? randomEmptyCell(board) : cells & 15, exponent);
    cells >>= 4;
  }
  return addTile(addTile(board));
}

function tidyCells(): u32 {
  if (withChance(columnShare)) return load<u32>(COLUMNS + randomBelow(5) * 4);
  const isBlock = withChance(blockShare);
  return load<u32>(isBlock ? BLOCKS + randomBelow(5) * 4 : OTHERS + randomBelow(4) * 4);
}

function opening(): v128 {
  return addTile(addTile(i8x16.splat(0)));
}

/**
 * A game's first board. Most begin in mid-game, so that late stages are learned from the start.
 * Tidy ones steer play into a corner, and scattered ones teach it to recover from anything.
 */
export function newBoard(): v128 {
  const largest = leastStart + randomBelow(mostStart - leastStart + 1);
  const smallest = min(largest - 3, 7);
  if (withChance(tidyShare)) return chainIn(tidyCells(), largest, max(smallest, 2));
  return withChance(scatteredShare / (1 - tidyShare))
    ? chainIn(0, largest, max(smallest, 2))
    : opening();
}

/** Writes the first board of a player's game to an address. */
export function dealToPerson(address: usize): void {
  const largest = 5 + randomBelow(max(mostStart - 4, 1));
  v128.store(address, oneIn(2) ? opening() : chainIn(tidyCells(), largest, 3 + randomBelow(3)));
}
