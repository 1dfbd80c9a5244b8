import { symmetries } from '../../board/symmetries.ts';
import { TABLE } from '../../core/table.ts';
import { BUILT_CELLS, lanesOf, lockedLanes } from './layouts.ts';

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
