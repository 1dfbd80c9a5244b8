import type { Region } from '../core.ts';
import { PLACEMENT, slotOf, TABLE } from '../table.ts';
import { cells } from './shape.ts';
import { findKey } from './sorted-keys.ts';

// Looks boards up in a table of a solved formation. The caller sees to it that the locked tiles
// differ, since the solver let none merge.

/** What `failureChance` gives for a board that is not in the table, and for one with the twin built. */
export const UNKNOWN = -1;
export const BUILT = -2;

/** Views of one table. */
export interface Table {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly lists: Uint16Array;
}

const STARTS = TABLE.starts / 4;

export function openTable(region: Region): Table {
  const bytes = region.bytes();
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const end = STARTS + words[TABLE.layers / 4] * words[TABLE.layouts / 4];
  const lists = new Uint16Array(bytes.buffer, bytes.byteOffset + 4 * (end + 1), 3 * words[end]);
  return { bytes, words, lists };
}

/** The exact chance of failing to build the twin, for a board just after a move. */
export function failureChance(table: Table, board: number): number {
  const { bytes, words } = table;
  const twin = words[TABLE.twin / 4];
  let large = 0;
  for (let cell = 0; cell < 16; cell++) {
    if (cells[board + cell] >= twin) large |= (cells[board + cell] > twin ? 1 << 16 : 1) << cell;
  }
  let placement = 0;
  for (let slot = slotOf(large); ; slot++) {
    placement = TABLE.placements + (slot % TABLE.slots) * PLACEMENT.bytes;
    if (words[(placement + PLACEMENT.cells) / 4] === 0) return UNKNOWN;
    if (words[(placement + PLACEMENT.cells) / 4] === large) break;
  }
  const layout = words[(placement + PLACEMENT.layout) / 4];
  if (layout === PLACEMENT.built) return BUILT;

  let key = 0;
  let layer = 0;
  for (let lane = 0; lane <= PLACEMENT.digits; lane++) {
    const cell = bytes[placement + PLACEMENT.free + lane];
    const exponent = cell < 16 ? cells[board + cell] : 0;
    layer += (1 << exponent) >> 1;
    if (lane < PLACEMENT.digits) key = key * twin + exponent;
  }
  if (layer >= words[TABLE.layers / 4]) return UNKNOWN;
  const root =
    find(table, layer * words[TABLE.layouts / 4] + layout, key) / words[TABLE.valueSteps / 4];
  return root < 0 ? UNKNOWN : root * root;
}

/** The value of a board among those of one layer and layout, or -1. */
function find({ words, lists }: Table, group: number, key: number): number {
  const count = lists.length / 3;
  const index = findKey(lists, 0, count, words[STARTS + group], words[STARTS + group + 1], key);
  return index < 0 ? -1 : lists[2 * count + index];
}
