import type { Core, Region } from '../core/core.ts';

const ALIGNMENT = 64;

interface Room {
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

/**
 * Where each file lies in a core's memory. WASM cannot give memory back, so a file that has long
 * been idle lends its room to others, and takes it back when it is needed again.
 */
export class Rooms {
  readonly #core: Core;
  readonly #byOwner = new Map<string, Room>();

  constructor(core: Core) {
    this.#core = core;
  }

  place(name: string, length: number, isIdle: (name: string) => boolean): Placing {
    const own = this.#byOwner.get(name);
    if (own?.region.bytes().length === length) {
      const evicted = [...own.guests.keys()];
      own.guests.clear();
      own.filled = 0;
      return { region: own.region, evicted };
    }

    for (const [owner, room] of this.#byOwner) {
      const before = room.guests.get(name);
      if (before?.bytes().length === length) return { region: before, evicted: [] };
      if (!isIdle(owner) || room.filled + length > room.region.bytes().length) continue;
      const region = room.region.part(room.filled, length);
      room.guests.set(name, region);
      room.filled += ALIGNMENT * Math.ceil(length / ALIGNMENT);
      return { region, evicted: [owner] };
    }

    const region = this.#core.allocate(length);
    this.#byOwner.set(name, { region, guests: new Map(), filled: 0 });
    return { region, evicted: [] };
  }
}
