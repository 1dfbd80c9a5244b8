import { type Game, LIMITS, writeGame, writeGameUpdate } from '@kibitz/engine';
import type { Store } from './store.ts';

export const GAMES_FOLDER = 'games';
const EXTENSION = '.kibitz';

/** What the store holds of a game. */
export interface Written {
  readonly game: Game;
  readonly stamp: number;
  readonly length: number;
}

export function gameFileName(id: string): string {
  return `${GAMES_FOLDER}/${id}${EXTENSION}`;
}

export function gameIdOf(name: string): string | undefined {
  return name.endsWith(EXTENSION)
    ? name.slice(GAMES_FOLDER.length + 1, -EXTENSION.length)
    : undefined;
}

/** A game and its save, which is only ever added to. */
export class GameFile {
  id: string;
  game: Game;
  #written: Written | undefined;

  constructor(id: string, game: Game, written?: Written) {
    this.id = id;
    this.game = game;
    this.#written = written;
  }

  /** Ids sort by time, and tell a player which file is which. */
  static newId(now: number): string {
    const time = new Date(now).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    return `${time}-${Math.random().toString(36).slice(2, 6).padEnd(4, '0')}`;
  }

  /**
   * Brings the save up to date. If another writer has added to it, that game stays as it is and
   * this one moves to a new id: the result is then `forked`.
   */
  async save(store: Store, now: number): Promise<'saved' | 'forked'> {
    const { game } = this;
    const written = this.#written;
    const update = written && writeGameUpdate(written.game, game);
    if (update === '') return 'saved';
    const fits = written && update && written.length + update.length <= LIMITS.maxInputBytes;
    if (fits) {
      const stamp = await store.append(gameFileName(this.id), update, written.stamp);
      if (stamp !== undefined) {
        this.#written = { game, stamp, length: written.length + update.length };
        return 'saved';
      }
    }
    await this.#create(store, game, written ? GameFile.newId(now) : this.id, now);
    return fits ? 'forked' : 'saved';
  }

  async #create(store: Store, game: Game, firstId: string, now: number): Promise<void> {
    const text = writeGame(game);
    for (const id of [firstId, GameFile.newId(now)]) {
      const stamp = await store.append(gameFileName(id), text, 0);
      if (stamp === undefined) continue;
      this.id = id;
      this.#written = { game, stamp, length: text.length };
      return;
    }
    throw new Error('no new file could be made');
  }
}
