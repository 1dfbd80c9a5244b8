import type { Region } from '../core.ts';
import { TABLE } from '../table.ts';
import { BUILT_BOARD, cells } from './shape.ts';

// Looks boards up in a table of a solved formation. A board is shuffled into two halves of eight
// lanes. Each holds five free cells and then three locked tiles, so the smallest comes last.

const CELL_CODES = 9;
const FREE_LANES = [0, 1, 2, 3, 4, 8, 9, 10, 11, 12];
const LOCKED_LANES = [5, 6, 7, 13, 14, 15];
const LANES = new Uint8Array(16);

let bytes: Uint8Array = new Uint8Array(0);
let starts: Int32Array = new Int32Array(0);
let lists: Uint16Array = new Uint16Array(0);

export function setTable(region: Region): void {
  if (region.bytes() === bytes) return;
  bytes = region.bytes();
  starts = new Int32Array(bytes.buffer, TABLE.starts, TABLE.layers + 1);
  lists = new Uint16Array(bytes.buffer, TABLE.boards);
}

/**
 * The exact chance of failing to build the tile of this exponent, for a board just after a move.
 * -1 if the board is not in the formation, or not in the table.
 */
export function failureChance(exponent: number, board: number): number {
  let large = 0;
  for (let cell = 0; cell < 16; cell++) if (cells[board + cell] >= exponent) large |= 1 << cell;
  if (bytes[large] === 0) return -1;
  const placement = TABLE.placements + (bytes[large] - 1) * TABLE.placementBytes;
  const layout = bytes[placement + 16];
  for (let lane = 0; lane < 16; lane++) LANES[lane] = cells[board + bytes[placement + lane]];
  if (LANES[15] !== exponent || !locksDiffer()) return -1;

  for (let cell = 0; cell < 3; cell++) {
    cells[BUILT_BOARD + cell] = LANES[5 + cell];
    cells[BUILT_BOARD + 4 + cell] = LANES[13 + cell];
  }
  cells[BUILT_BOARD + 7] = exponent;
  if (layout === TABLE.built) return LANES.indexOf(exponent) === 15 ? -1 : 0;

  // The key leaves out the last cell, since the layer gives it.
  let key = layout;
  let layer = 0;
  for (const lane of FREE_LANES) {
    layer += (1 << LANES[lane]) >> 1;
    if (lane !== 12) key = key * CELL_CODES + LANES[lane];
  }
  const root = find(Math.min(layer, TABLE.layers - 1), key) / TABLE.valueSteps;
  return root < 0 ? -1 : root * root;
}

/** Equal tiles could merge, which the solver did not allow for. */
function locksDiffer(): boolean {
  for (let first = 0; first < LOCKED_LANES.length; first++) {
    for (let second = 0; second < first; second++) {
      if (LANES[LOCKED_LANES[first]] === LANES[LOCKED_LANES[second]]) return false;
    }
  }
  return true;
}

/** A board's value, or -1. */
function find(layer: number, key: number): number {
  const count = starts[TABLE.layers];
  for (let low = starts[layer], high = starts[layer + 1]; low < high; ) {
    const middle = (low + high) >> 1;
    const found = (lists[middle] << 16) | lists[count + middle];
    if (found === key) return lists[2 * count + middle];
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return -1;
}
