import type { Core, Region } from '../core/core.ts';

const ALIGNMENT = 64;
/** A file that fills less of a room would keep out one that needs all of it. */
const LEAST_SHARE = 1 / 3;

interface Room {
  readonly owner: string;
  readonly region: Region;
  /** The files that have borrowed it from its owner, and the bytes that they fill. */
  readonly guests: Map<string, Region>;
  filled: number;
}

export interface Placing {
  readonly region: Region;
  /** The files that were there, and must be read again when next needed. */
  readonly evicted: readonly string[];
}

export interface Demand {
  /** Whether a call is waiting for the file. It is then never evicted. */
  isHeld(name: string): boolean;
  /** Whether the file is not held, and has not been used for a long time. */
  isIdle(name: string): boolean;
}

/**
 * Where each file lies in a core's memory. WASM cannot give memory back, so a file that has long
 * been idle lends its room to others, and takes it back when it is needed again.
 */
export class Rooms {
  readonly #core: Core;
  readonly #demand: Demand;
  readonly #rooms: Room[] = [];

  constructor(core: Core, demand: Demand) {
    this.#core = core;
    this.#demand = demand;
  }

  place(name: string, length: number): Placing {
    const { isHeld, isIdle } = this.#demand;
    for (const room of this.#rooms) {
      const guests = [...room.guests.keys()];
      const isOwn = room.owner === name && room.region.bytes().length === length;
      if (!isOwn || guests.some(isHeld)) continue;
      room.guests.clear();
      room.filled = 0;
      return { region: room.region, evicted: guests };
    }

    for (const room of this.#rooms) {
      const before = room.guests.get(name);
      if (before?.bytes().length === length) return { region: before, evicted: [] };
      const size = room.region.bytes().length;
      if (!isIdle(room.owner) || length < size * LEAST_SHARE || room.filled + length > size)
        continue;
      const region = room.region.part(room.filled, length);
      room.guests.set(name, region);
      room.filled += ALIGNMENT * Math.ceil(length / ALIGNMENT);
      return { region, evicted: [room.owner] };
    }

    const region = this.#core.allocate(length);
    this.#rooms.push({ owner: name, region, guests: new Map(), filled: 0 });
    return { region, evicted: [] };
  }
}
