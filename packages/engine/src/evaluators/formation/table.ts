import { NOWHERE } from '../../board/symmetries.ts';
import { PLACEMENT, slotOf, TABLE } from '../../core/table.ts';
import { ENDGAME_TILES } from '../late/stages.ts';
import { type Formation, type Layout, maskOf, orientationsOf, readLayout } from './formation.ts';

/** Boards as a move left them: by layer, then by layout, then by key. */
export interface TableBoards {
  readonly starts: readonly number[];
  readonly keys: Uint32Array;
  readonly values: Uint16Array;
  readonly valueSteps: number;
}

export function writeTable({ layouts, twin }: Formation, boards: TableBoards): Uint16Array {
  const { starts, keys, values, valueSteps } = boards;
  const listsAt = TABLE.starts / 2 + 2 * starts.length;
  const table = new Uint16Array(listsAt + 3 * keys.length);
  const words = new Int32Array(table.buffer, 0, listsAt / 2);
  const layers = (starts.length - 1) / layouts.length;
  words.set([Math.log2(twin), layouts.length, layers, valueSteps]);
  writePlacements(layouts.map(readLayout), words);
  words.set(starts, TABLE.starts / 4);
  const lists = table.subarray(listsAt);
  lists.set(keys.map((key) => key >>> 16));
  lists.set(keys, keys.length);
  lists.set(values, 2 * keys.length);
  return table;
}

function writePlacements(layouts: readonly Layout[], words: Int32Array): void {
  const slotAt = (slot: number): number =>
    TABLE.placements + (slot % TABLE.slots) * PLACEMENT.bytes;

  function place(
    larger: readonly number[],
    twins: number[],
    layout: number,
    free: readonly number[],
  ): void {
    const cells = (maskOf(larger) << 16) | maskOf(twins);
    let slot = slotOf(cells);
    while (words[slotAt(slot) / 4] !== 0) slot++;
    words.set([cells, layout], slotAt(slot) / 4);
    const shuffle = new Uint8Array(words.buffer, slotAt(slot) + PLACEMENT.free, 16).fill(NOWHERE);
    shuffle.set(free, PLACEMENT.digits + 1 - free.length);
  }

  for (const [number, layout] of layouts.entries()) {
    for (const { larger, smallest, free, built } of orientationsOf(layout)) {
      const locked = [...larger, smallest];
      // Before an endgame the same tile is built, whether or not one of the locked tiles equals it.
      const twins =
        locked.length < ENDGAME_TILES ? [[], ...locked.map((cell) => [cell])] : [[smallest]];
      for (const twin of twins) {
        const others = locked.filter((cell) => !twin.includes(cell));
        place(others, twin, number, free);
        for (const cell of built) place(others, [...twin, cell], PLACEMENT.built, free);
      }
    }
  }
}
