import { symmetries } from '../symmetries.ts';
import { BUILT_CELLS, lanesOf, lockedLanes } from './layouts.ts';

// A table, as a core reads it:
//
//   for each mask of the large tiles' cells, a byte: 0, or a placement's number from 1
//   the placements, each a layout in one of eight orientations: its lanes, and its number or BUILT
//   where each layer's boards start, and where the last ends
//   three lists of 16 bits: the high halves of the boards' keys, the low halves, and the values

export const TABLE = {
  placements: 2 ** 16,
  placementBytes: 32,
  starts: 2 ** 16 + 64 * 32,
  /** More than any table has. A layer is a sum of the free tiles, in 2s. */
  layers: 320,
  boards: 2 ** 16 + 64 * 32 + 321 * 4,
  /** In place of a layout's number: at home, with the tile built. */
  built: 255,
  /** A value is the square root of the chance to fail, in this many steps. */
  valueSteps: 4095,
};

/** Boards as a move left them, by layer and then by key. */
export interface TableBoards {
  readonly starts: readonly number[];
  readonly keys: Int32Array;
  readonly values: Uint16Array;
}

export function writeTable(layouts: readonly string[], boards: TableBoards): Uint16Array {
  const { starts, keys, values } = boards;
  const table = new Uint16Array(TABLE.boards / 2 + 3 * keys.length);
  writePlacements(layouts, new Uint8Array(table.buffer));
  new Int32Array(table.buffer, TABLE.starts, TABLE.layers + 1).fill(keys.length).set(starts);
  const lists = table.subarray(TABLE.boards / 2);
  lists.set(keys.map((key) => key >> 16));
  lists.set(keys, keys.length);
  lists.set(values, 2 * keys.length);
  return table;
}

function writePlacements(layouts: readonly string[], bytes: Uint8Array): void {
  const cases = [
    ...layouts.map((layout, number) => ({ layout, number, twin: [] })),
    ...BUILT_CELLS.map((cell) => ({ layout: layouts[0], number: TABLE.built, twin: [cell] })),
  ];
  let count = 0;
  for (const { layout, number, twin } of cases) {
    const lanes = lanesOf(layout);
    const large = [...lockedLanes(lanes), ...twin];
    for (const turn of symmetries({ rows: 4, cols: 4 })) {
      const placement = TABLE.placements + count * TABLE.placementBytes;
      bytes.set([...lanes.map((cell) => turn[cell]), number], placement);
      bytes[large.reduce((mask, cell) => mask | (1 << turn[cell]), 0)] = ++count;
    }
  }
}
