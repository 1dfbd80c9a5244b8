import { type Game, LIMITS, writeGame, writeGameUpdate } from '@kibitz/engine';
import { progressOf } from '../model/scores.ts';
import type { GameNotes, IndexEntry } from '../model/types.ts';
import { gameFileName, newGameId } from '../store/names.ts';
import type { Store } from '../store/store.ts';

/** What the store holds of a game. */
export interface Written {
  readonly game: Game;
  readonly stamp: number;
  readonly length: number;
  /** In another format than the one that is written, so it is played on in a copy. */
  readonly foreign?: boolean;
}

/**
 * `forked`: another writer had added to the save, so this game went on under a new id.
 * `superseded`: the change could not be appended, and a save under a new id holds all of the old.
 */
export type SaveOutcome = 'unchanged' | 'saved' | 'forked' | 'superseded';

/** A game and its save, which is only ever added to. */
export class GameFile {
  id: string;
  game: Game;
  notes: GameNotes;
  changedAt: number;
  #written: Written | undefined;

  constructor(id: string, game: Game, notes: GameNotes, changedAt: number, written?: Written) {
    this.id = id;
    this.game = game;
    this.notes = notes;
    this.changedAt = changedAt;
    this.#written = written;
  }

  /** Describes the game as it is, or as it was last saved. */
  entry(game = this.#written?.game ?? this.game): IndexEntry {
    const { changedAt: savedAt, notes } = this;
    return { ...progressOf(game), savedAt, length: this.#written?.length ?? 0, notes };
  }

  /** Whether another writer has added to the save, while this one has nothing left to add. */
  async isOvertaken(store: Store): Promise<boolean> {
    const written = this.#written;
    const stored = await store.read(gameFileName(this.id));
    return written?.game === this.game && stored !== undefined && stored.stamp !== written.stamp;
  }

  async save(store: Store): Promise<SaveOutcome> {
    const { game, id } = this;
    const written = this.#written;
    if (!written) {
      await this.#create(store, game);
      return 'saved';
    }
    const update = writeGameUpdate(written.game, game);
    if (update === '') return 'unchanged';
    const length = written.length + (update?.length ?? Number.POSITIVE_INFINITY);
    const fits = length <= LIMITS.maxInputBytes;
    // Where the update cannot go in, adding nothing shows whether another writer has been there.
    const added = fits && !written.foreign ? update : '';
    const stamp = await store.append(gameFileName(id), added ?? '', written.stamp);
    if (added && stamp !== undefined) {
      this.#written = { game, stamp, length };
      return 'saved';
    }
    await this.#create(store, game);
    if (this.id === id || written.foreign) return 'saved';
    return stamp === undefined ? 'forked' : 'superseded';
  }

  /** Under its own id where that is free, as it is again once another window has erased it. */
  async #create(store: Store, game: Game): Promise<void> {
    const text = writeGame(game);
    for (const id of [this.id, newGameId(this.changedAt)]) {
      const stamp = await store.append(gameFileName(id), text, 0);
      if (stamp === undefined) continue;
      this.id = id;
      this.#written = { game, stamp, length: text.length };
      return;
    }
    throw new Error('no new file could be made');
  }
}
