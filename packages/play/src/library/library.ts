import { type Game, printable, type Referee, writeGame } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { isBlank } from '../model/games.ts';
import type { GameNotes, GameSummary, IndexEntry } from '../model/types.ts';
import { CHANGE_MARK, CURRENT_GAME, INDEX_ENTRY, writeRecord } from '../store/format.ts';
import {
  CURRENT_NAME,
  changeMarkName,
  GAMES_FOLDER,
  gameFileName,
  gameIdOf,
  indexName,
  newGameId,
  ownerOf,
} from '../store/names.ts';
import type { GuardedStore } from '../store/records.ts';
import type { Awaitable } from '../store/store.ts';
import type { WriteQueue } from '../store/write-queue.ts';
import { formatCount } from '../words/numbers.ts';
import { GameFile } from './game-file.ts';

/** A browser answers reads that come together far sooner than one after another. */
const READ_AT_ONCE = 50;
/** A terminal's store never lets a key in by itself, so a long reading rests this often, in ms. */
const LONGEST_STRETCH = 15;

export interface LibraryParts {
  readonly engine: Referee;
  readonly clock: Clock;
  readonly records: GuardedStore;
  readonly queue: WriteQueue;
  onSaved(file: GameFile, forked: boolean): void;
  /** A game has been read that only version 1 of the index knew. */
  onUpgraded(game: Game): void;
}

/** The stored games and their index. Nothing here throws: trouble is told through events. */
export class Library {
  #current: GameFile | undefined;
  /** Games ahead of their saves. While the store fails, this is the only copy of them. */
  readonly unsaved = new Set<GameFile>();
  readonly #imported = new WeakSet<Game>();
  readonly #parts: LibraryParts;

  constructor(parts: LibraryParts) {
    this.#parts = parts;
  }

  /** The game with this id if there is one, and else the one last played in any window. */
  async resume(wanted: string | undefined): Promise<GameFile | undefined> {
    let file = wanted === undefined ? undefined : await this.#read(wanted);
    if (!file) {
      const current = await this.#parts.records.readRecord(CURRENT_NAME, CURRENT_GAME);
      file = current && (await this.#read(current.id));
    }
    // The first release let a link to an empty board become the game to resume.
    return file && !isBlank(file.game) ? file : undefined;
  }

  async load(id: string): Promise<GameFile | undefined> {
    const { queue, records } = this.#parts;
    await queue.flush();
    const file = [...this.unsaved].find((file) => file.id === id) ?? (await this.#read(id));
    if (!file) records.events.unreadable(`The game ${printable(id)} could not be opened.`);
    return file;
  }

  /** Every game, newest first. */
  async list(): Promise<GameSummary[]> {
    const { queue, records } = this.#parts;
    await queue.flush();
    const names = (await records.attempt(() => records.store.list(GAMES_FOLDER))) ?? [];
    const summaries = await this.readEntries(names, (id, entry) => ({ ...entry, id }));
    for (const file of this.unsaved) {
      summaries.set(file.id, { ...file.entry(file.game), id: file.id });
    }
    return [...summaries.values()].sort((one, other) => other.savedAt - one.savedAt);
  }

  /** What `make` makes of the entry of each save that is named, by its game's id. */
  async readEntries<Made>(
    names: readonly string[],
    make: (id: string, entry: IndexEntry) => Awaitable<Made>,
  ): Promise<Map<string, Made>> {
    const { clock, queue } = this.#parts;
    const ids = names.flatMap((name) => gameIdOf(name) ?? []);
    const made = new Map<string, Made>();
    let restedAt = clock.now();
    for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
      const batch = ids.slice(start, start + READ_AT_ONCE).map(async (id) => {
        const entry = await this.#entryFor(id);
        return entry && ([id, await make(id, entry)] as const);
      });
      for (const pair of await Promise.all(batch)) if (pair) made.set(...pair);
      // No move's save is to wait behind thousands of mended entries.
      await queue.drained();
      if (clock.now() - restedAt < LONGEST_STRETCH) continue;
      await new Promise<void>((resume) => clock.after(0, resume));
      restedAt = clock.now();
    }
    return made;
  }

  create(game: Game, notes: GameNotes): GameFile {
    const now = this.#parts.clock.now();
    return this.#track(new GameFile(newGameId(now), game, notes, now));
  }

  /** Whether a game that was created, saved or loaded here belongs to an imported file. */
  isImported(game: Game): boolean {
    return this.#imported.has(game);
  }

  save(file: GameFile): void {
    this.unsaved.add(this.#track(file));
    this.#parts.queue.add(file, () => this.#write(file));
  }

  /** Saves a game, and makes it the one to resume. */
  saveCurrent(file: GameFile): void {
    this.#current = file;
    this.save(file);
  }

  /** Removes a game and all that belongs to it. Throws where the store does. */
  async erase(id: string): Promise<void> {
    const { store } = this.#parts.records;
    for (const file of this.unsaved) {
      if (file.id !== id) continue;
      this.unsaved.delete(file);
      this.#parts.queue.add(file, async () => {});
    }
    // The save goes first, or a stop half way could bring a deleted game back.
    await store.remove(gameFileName(id));
    for (const name of await store.list()) if (ownerOf(name) === id) await store.remove(name);
  }

  /** Has the ledger read a game afresh. Throws where the store does. */
  async markChanged(id: string): Promise<void> {
    const { store } = this.#parts.records;
    const name = changeMarkName(id);
    if (!(await store.read(name))) await store.write(name, writeRecord(CHANGE_MARK, {}));
  }

  /** The game goes first: a stop at any point then leaves nothing that points to a missing one. */
  async #write(file: GameFile): Promise<void> {
    const { records, onSaved } = this.#parts;
    const { game, id: formerId } = file;
    const outcome = await file.save(records.store);
    if (file.game === game) this.unsaved.delete(file);
    onSaved(file, outcome === 'forked');
    const { id } = file;
    if (file === this.#current) {
      await records.updateRecord(CURRENT_NAME, CURRENT_GAME, (old) =>
        old?.id === id ? old : { id },
      );
    }
    const entry = file.entry();
    await records.updateRecord(indexName(id), INDEX_ENTRY, (old) =>
      // A longer save is another window's later state of this game.
      old && outcome === 'unchanged' && (old.length ?? 0) > (entry.length ?? 0) ? old : entry,
    );
    await this.markChanged(id);
    if (outcome === 'superseded') await this.erase(formerId);
  }

  /** A game with no entry that can be read is listed all the same, from its save. */
  async #entryFor(id: string): Promise<IndexEntry | undefined> {
    const stored = await this.#parts.records.readRecord(indexName(id), INDEX_ENTRY);
    return stored?.length === undefined ? (await this.#read(id))?.entry() : stored;
  }

  /** Also brings the game's entry into line with its save. */
  async #read(id: string): Promise<GameFile | undefined> {
    const { engine, clock, records, queue, onUpgraded } = this.#parts;
    // In the opposite order to a writer's, so that the entry is never the later of the two.
    const entry = await records.readRecord(indexName(id), INDEX_ENTRY);
    const written = await records.attempt(() =>
      records.read(gameFileName(id), 'A saved game', (text, stamp) => ({
        game: engine.readGame(text),
        stamp,
        length: text.length,
        foreign: !text.startsWith(this.#firstLine()),
      })),
    );
    if (!written) return undefined;
    const { game, length } = written;
    const file = new GameFile(id, game, entry?.notes ?? {}, entry?.savedAt ?? clock.now(), written);
    this.#track(file);
    if (entry?.length === length) return file;

    const shorter = entry?.length === undefined ? !game.canRedo : length < entry.length;
    if (entry && shorter && game.moveCount < entry.moveCount) {
      const [left, had] = [game, entry].map(({ moveCount }) => formatCount(moveCount));
      records.events.unreadable(
        `A saved game was cut short: ${left} of its ${had} moves are left.`,
      );
    }
    if (entry && entry.length === undefined) onUpgraded(game);
    const mended = file.entry();
    queue.add(indexName(id), () =>
      records.updateRecord(indexName(id), INDEX_ENTRY, (old) =>
        old && old.length !== entry?.length ? old : mended,
      ),
    );
    return file;
  }

  #track(file: GameFile): GameFile {
    if (file.notes.imported) this.#imported.add(file.game);
    return file;
  }

  #firstLine(): string {
    const text = writeGame(this.#parts.engine.newGame());
    return text.slice(0, text.indexOf('\n') + 1);
  }
}
