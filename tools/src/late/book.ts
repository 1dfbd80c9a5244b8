// Cuts solved boards down to a book, in the form that the engine's `core/book.ts` describes.
import { BOOK } from '@kibitz/engine/internal';
import { type Climb, layersOf, SETTLED, STAGE_LAYERS } from './climb.ts';
import type { Flow } from './flow.ts';

/** Boards that a book may take. A key has the top rows in its high half, and may come more than once. */
export interface Entries {
  readonly keys: BigUint64Array;
  readonly dangers: Float32Array;
  readonly flows: Float32Array;
}

/** Even a board that is all but safe is worth something to have. */
const LEAST_VARIANCE = 1e-4;
/** A less likely board is not worth listing. */
const LEAST_FLOW = 1e-7;

/** The boards of the climb that was solved last. */
export function entriesOf(flow: Flow, climb: Climb, larger: number): Entries {
  const end = Math.min(climb.efforts.length * STAGE_LAYERS + SETTLED, layersOf(climb));
  const most = Array.from({ length: end }, (_, layer) => flow.solved(layer).length).reduce(
    (a, b) => a + b,
  );
  const [keys, dangers, flows] = [
    new BigUint64Array(most),
    new Float32Array(most),
    new Float32Array(most),
  ];
  const { buffer, byteOffset } = flow.bytesAt(flow.ENTRIES, 0);
  let count = 0;
  for (let layer = 0; layer < end; layer++) {
    const listed = flow.listEntries(layer, larger);
    const longs = new BigUint64Array(buffer, byteOffset, 2 * listed);
    const floats = new Float32Array(buffer, byteOffset, 4 * listed);
    for (let at = 0; at < listed; at++) {
      if (floats[4 * at + 3] < LEAST_FLOW) continue;
      keys[count] = longs[2 * at];
      dangers[count] = floats[4 * at + 2];
      flows[count++] = floats[4 * at + 3];
    }
  }
  return {
    keys: keys.slice(0, count),
    dangers: dangers.slice(0, count),
    flows: flows.slice(0, count),
  };
}

/** In order of key, with the boards of one key made one. */
function merged(parts: readonly Entries[]): Entries {
  const all = new BigUint64Array(parts.reduce((sum, { keys }) => sum + keys.length, 0));
  let filled = 0;
  for (const { keys } of parts) {
    all.set(keys, filled);
    filled += keys.length;
  }
  const keys = all.sort().filter((key, at) => at === 0 || key !== all[at - 1]);
  const [dangers, flows] = [new Float32Array(keys.length), new Float32Array(keys.length)];
  for (const part of parts) {
    part.keys.forEach((key, from) => {
      let at = 0;
      for (let length = keys.length; length > 1; length -= length >> 1) {
        if (keys[at + (length >> 1)] <= key) at += length >> 1;
      }
      flows[at] += part.flows[from];
      dangers[at] += ((part.dangers[from] - dangers[at]) * part.flows[from]) / flows[at];
    });
  }
  return { keys, dangers, flows };
}

const halvesOf = (numbers: readonly number[]): number[][] => [
  numbers.map((number) => number >>> 16),
  numbers.map((number) => number & 0xffff),
];

/** A book of at most so many boards: those that are likely, and whose outcome is in doubt. */
export function writeBook(parts: readonly Entries[], boards: number): Uint16Array {
  const { keys, dangers, flows } = merged(parts);
  const worths = flows.map(
    (flow, at) => flow * Math.sqrt(dangers[at] * (1 - dangers[at]) + LEAST_VARIANCE),
  );
  const tooLittle = worths.toSorted().at(-boards - 1) ?? -1;
  const words = new Uint32Array(keys.buffer);
  const [tops, starts, bottoms, values]: number[][] = [[], [], [], []];
  worths.forEach((worth, at) => {
    if (worth <= tooLittle) return;
    if (words[2 * at + 1] !== tops.at(-1)) {
      tops.push(words[2 * at + 1]);
      starts.push(bottoms.length);
    }
    bottoms.push(words[2 * at]);
    values.push(Math.round(Math.sqrt(dangers[at]) * BOOK.valueSteps));
  });
  const lists = [
    ...halvesOf([tops.length]),
    ...halvesOf([bottoms.length]),
    ...halvesOf([...tops, 0]),
    ...halvesOf([...starts, bottoms.length]),
    ...halvesOf(bottoms),
    values,
  ];
  return Uint16Array.from(lists.flat());
}
