import { annotateSave, type Game, LIMITS, writeGame, writeSaveUpdate } from '@kibitz/engine';
import { isBegun, isSetUp } from '../model/games.ts';
import { progressOf } from '../model/scores.ts';
import type { GameNotes, GameSummary } from '../model/types.ts';
import type { Opened } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import {
  firstNote,
  foldNotes,
  gameFileName,
  newGameId,
  noteBetween,
  type SavedGame,
  writeSave,
} from './save.ts';

/** What the store holds of a game. */
export interface Written {
  readonly game: Game;
  readonly notes: GameNotes;
  readonly stamp: number;
  /** How many more characters may be appended. A text in an older or foreign format takes none. */
  readonly room: number;
}

/** A game and its save. */
export class GameFile {
  id: string;
  game: Game;
  notes: GameNotes;
  written: Written | undefined;

  constructor(id: string, game: Game, notes: GameNotes, written?: Written) {
    this.id = id;
    this.game = game;
    this.notes = notes;
    this.written = written;
  }

  get isSaved(): boolean {
    return this.written?.game === this.game && !noteBetween(this.written.notes, this.notes);
  }

  summary(): GameSummary {
    const { id, game, notes } = this;
    const facts = {
      savedAt: notes.playedAt ?? 0,
      isBegun: isBegun(game),
      ...(isSetUp(game, notes) && { isSetUp: true }),
      seed: game.settings.seed,
    };
    return { id, ...progressOf(game), ...facts, notes };
  }

  /** What its save would be, for a backup that is made while saving fails. */
  textAfter(stored: { readonly text: string; readonly stamp: number } | undefined): string {
    const { game, notes, written } = this;
    if (!written?.room || stored?.stamp !== written.stamp) return writeSave(game, notes);
    return stored.text + writeSaveUpdate(written.game, game, noteBetween(written.notes, notes));
  }

  /**
   * `forked`: another window had played on, so this game went on under a new id. Undefined where
   * another writer came between, and it must be tried again.
   */
  async save(
    store: Store,
    reread: () => Promise<Opened<SavedGame>>,
    now: number,
  ): Promise<'saved' | 'forked' | undefined> {
    const { game, notes, written, id } = this;
    if (!written) return this.#create(store, now);
    const note = noteBetween(written.notes, notes);
    const steps = writeSaveUpdate(written.game, game);
    if (!note && !steps) return this.#wrote({ ...written, game });
    const update = writeSaveUpdate(game, game, note) + steps;
    const stamp =
      update.length <= written.room &&
      (await store.append(gameFileName(id), update, written.stamp));
    if (stamp) return this.#wrote({ game, notes, stamp, room: written.room - update.length });

    const { text, data: stored, isNewer } = await reread();
    if (isNewer && !steps) return this.#wrote({ ...written, game, notes });
    if (text === undefined || !stored) return this.#create(store, now);
    if (steps && !(stored.save && writeGame(stored.game) === writeGame(written.game))) {
      await this.#create(store, now);
      return stored.save ? 'forked' : 'saved';
    }

    // No step is in conflict, so our changes go on top. Playing brings a deleted game back.
    const hasNotes = stored.save?.isAnnotated;
    const changes = steps ? { ...note, deletedAt: null } : note;
    const merged = foldNotes(hasNotes ? stored.notes : written.notes, [changes]);
    const added = hasNotes ? (noteBetween(stored.notes, merged) ?? {}) : firstNote(merged);
    let whole = annotateSave(text, added) + steps;
    // Undone steps take room too, and are left out of a save that is written afresh.
    if (!stored.save || whole.length > LIMITS.maxInputBytes)
      whole = writeSave(steps ? game : stored.game, merged);
    if (!(await store.replace(gameFileName(id), text, whole))) return undefined;
    this.notes = foldNotes(merged, [noteBetween(notes, this.notes)]);
    // A window that is behind keeps its stale stamp, so that its next step is seen to conflict.
    const isAbreast = steps || writeGame(stored.game) === writeGame(game);
    const after = await store.read(gameFileName(id));
    if (!isAbreast || after?.text !== whole)
      return this.#wrote({ ...written, game, notes: merged, room: 0 });
    return this.#wrote({ game, notes: merged, stamp: after.stamp, room: roomAfter(whole) });
  }

  /** Under its own id where that is free, as it is again once another window has erased it. */
  async #create(store: Store, now: number): Promise<'saved'> {
    const { game } = this;
    if (this.written) this.notes = { ...this.notes, playedAt: now };
    const { notes } = this;
    const text = writeSave(game, notes);
    for (const id of [this.id, newGameId(now)]) {
      const stamp = await store.append(gameFileName(id), text, 0);
      if (stamp === undefined) continue;
      this.id = id;
      return this.#wrote({ game, notes, stamp, room: roomAfter(text) });
    }
    throw new Error('no new file could be made');
  }

  #wrote(written: Written): 'saved' {
    this.written = written;
    return 'saved';
  }
}

export const roomAfter = (text: string): number => Math.max(0, LIMITS.maxInputBytes - text.length);
