import type { Core, Region } from '../core/core.ts';

interface Room {
  readonly owner: string;
  readonly region: Region;
  /** The file that is in it now: its owner, or one that has borrowed it. */
  occupant: string;
}

export interface Placing {
  readonly region: Region;
  /** The file that was there, which must be read again when next needed. */
  readonly evicted: string | undefined;
}

export interface Demand {
  /** Whether a call is waiting for the file. It is then never evicted. */
  isHeld(name: string): boolean;
  /** Whether the file is not held, and has not been used for a long time. */
  isIdle(name: string): boolean;
}

/**
 * Where each file lies in a core's memory. WASM cannot give memory back, so a file that has long
 * been idle lends its room to another of its size, and takes it back when it is needed again.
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
    const fitting = this.#rooms.filter(({ region }) => region.bytes().length === length);
    const room =
      fitting.find(({ occupant }) => occupant === name) ??
      fitting.find(({ owner, occupant }) => owner === name && !isHeld(occupant)) ??
      fitting.find(({ occupant }) => isIdle(occupant)) ??
      this.#add(name, length);
    const evicted = room.occupant === name ? undefined : room.occupant;
    room.occupant = name;
    return { region: room.region, evicted };
  }

  #add(owner: string, length: number): Room {
    const room = { owner, occupant: owner, region: this.#core.allocate(length) };
    this.#rooms.push(room);
    return room;
  }
}
