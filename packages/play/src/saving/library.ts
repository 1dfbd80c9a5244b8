import { type Engine, type Game, printable, writeGame } from '@kibitz/engine';
import type { Clock } from '../clock.ts';
import { isBlank } from '../games.ts';
import { messageOf } from '../text/errors.ts';
import { scoreOf, withScore } from './best-scores.ts';
import { BEST_SCORES, CURRENT_GAME, INDEX_ENTRY, SETTINGS } from './formats.ts';
import { GAMES_FOLDER, GameFile, gameFileName, gameIdOf } from './game-file.ts';
import { Shelf } from './shelf.ts';
import type { Store } from './store.ts';
import type { BestScore, GameSummary, Settings } from './types.ts';
import { WriteQueue } from './write-queue.ts';

const SETTINGS_NAME = 'settings.json';
const BEST_SCORES_NAME = 'best-scores.json';
const CURRENT_NAME = 'current.json';
const indexName = (id: string): string => `index/${id}.json`;

export interface LibraryEvents {
  unreadable(text: string): void;
  unreachable(problem: string): void;
  /** With the cause when saving starts to fail, and without when it works again. */
  health(problem: string | undefined): void;
  saved(file: GameFile, forked: boolean): void;
}

/** All that is kept between runs. Nothing here throws: trouble is told through the events. */
export class Library {
  #scores: readonly BestScore[] = [];
  #changedSettings: Partial<Settings> = {};
  #current: GameFile | undefined;
  /** Games ahead of their saves. While the store fails, this is the only copy of them. */
  readonly #unsaved = new Set<GameFile>();
  readonly #engine: Engine;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #events: LibraryEvents;
  readonly #shelf: Shelf;
  readonly #queue: WriteQueue;

  constructor(engine: Engine, store: Store, clock: Clock, events: LibraryEvents) {
    this.#engine = engine;
    this.#store = store;
    this.#clock = clock;
    this.#events = events;
    this.#shelf = new Shelf(store, events.unreadable);
    this.#queue = new WriteQueue(clock, (failure) =>
      events.health(failure && messageOf(failure.error)),
    );
  }

  get scores(): readonly BestScore[] {
    return this.#scores;
  }

  /** Reads the best scores, and returns the settings. */
  async open(): Promise<Partial<Settings>> {
    const best = await this.#attempt(() => this.#shelf.readRecord(BEST_SCORES_NAME, BEST_SCORES));
    this.#scores = best?.scores ?? [];
    return (await this.#attempt(() => this.#shelf.readRecord(SETTINGS_NAME, SETTINGS))) ?? {};
  }

  async loadCurrent(): Promise<GameFile | undefined> {
    const current = await this.#attempt(() => this.#shelf.readRecord(CURRENT_NAME, CURRENT_GAME));
    const file = current && (await this.#attempt(() => this.#read(current.id)));
    // The first release let a link to an empty board become the game to resume.
    return file && !isBlank(file.game) ? file : undefined;
  }

  async load(id: string): Promise<GameFile | undefined> {
    await this.flush();
    const unsaved = [...this.#unsaved].find((file) => file.id === id);
    const file = unsaved ?? (await this.#attempt(() => this.#read(id)));
    if (!file) this.#events.unreadable(`The game ${printable(id)} could not be opened.`);
    return file;
  }

  async list(): Promise<GameSummary[]> {
    await this.flush();
    const summaries = new Map<string, GameSummary>();
    for (const name of (await this.#attempt(async () => this.#store.list(GAMES_FOLDER))) ?? []) {
      const id = gameIdOf(name);
      const entry = id && (await this.#attempt(() => this.#entryFor(id)));
      if (entry) summaries.set(id, { ...entry, id });
    }
    for (const { id, game } of this.#unsaved) summaries.set(id, { ...this.#entry(game), id });
    return [...summaries.values()].sort((one, other) => other.savedAt - one.savedAt);
  }

  create(game: Game): GameFile {
    return new GameFile(GameFile.newId(this.#clock.now()), game);
  }

  /** Saves a game, and makes it the one to resume. */
  save(file: GameFile): void {
    this.#current = file;
    this.#unsaved.add(file);
    this.#queue.add(file, () => this.#write(file));
  }

  recordScore(game: Game): void {
    const scores = withScore(this.#scores, scoreOf(game));
    if (scores === this.#scores) return;
    this.#scores = scores;
    this.#queue.add(BEST_SCORES_NAME, () =>
      this.#shelf.updateRecord(BEST_SCORES_NAME, BEST_SCORES, (stored) => {
        this.#scores = this.#scores.reduce(withScore, stored?.scores ?? []);
        return { scores: this.#scores };
      }),
    );
  }

  saveSettings(changes: Partial<Settings>): void {
    this.#changedSettings = { ...this.#changedSettings, ...changes };
    this.#queue.add(SETTINGS_NAME, async () => {
      const changed = this.#changedSettings;
      await this.#shelf.updateRecord(SETTINGS_NAME, SETTINGS, (old) => ({ ...old, ...changed }));
      if (this.#changedSettings === changed) this.#changedSettings = {};
    });
  }

  flush(): Promise<void> {
    return this.#queue.flush();
  }

  /** The game goes first: a stop at any point then leaves nothing that points to a missing one. */
  async #write(file: GameFile): Promise<void> {
    const { game } = file;
    const outcome = await file.save(this.#store, this.#clock.now());
    if (file.game === game) this.#unsaved.delete(file);
    this.#events.saved(file, outcome === 'forked');
    const { id } = file;
    if (file === this.#current) {
      await this.#shelf.updateRecord(CURRENT_NAME, CURRENT_GAME, () => ({ id }));
    }
    await this.#shelf.updateRecord(indexName(id), INDEX_ENTRY, () => this.#entry(game));
  }

  #read(id: string): Promise<GameFile | undefined> {
    return this.#shelf.read(gameFileName(id), 'A saved game', (text, stamp) => {
      const game = this.#engine.readGame(text);
      // A file in another format, or another version of ours, is played on in a copy.
      if (!text.startsWith(this.#header())) return this.create(game);
      return new GameFile(id, game, { game, stamp, length: text.length });
    });
  }

  #header(): string {
    const text = writeGame(this.#engine.newGame());
    return text.slice(0, text.indexOf('\n') + 1);
  }

  /** A game with no entry that can be read is listed all the same, from its save. */
  async #entryFor(id: string): Promise<Omit<GameSummary, 'id'> | undefined> {
    const stored = await this.#attempt(() => this.#shelf.readRecord(indexName(id), INDEX_ENTRY));
    const file = stored ? undefined : await this.#read(id);
    if (!file) return stored;
    const entry = this.#entry(file.game);
    this.#queue.add(indexName(id), () =>
      this.#shelf.updateRecord(indexName(id), INDEX_ENTRY, (newer) => newer ?? entry),
    );
    return entry;
  }

  #entry(game: Game): Omit<GameSummary, 'id'> {
    const { moveCount, maxTile, status } = game;
    return { ...scoreOf(game), savedAt: this.#clock.now(), moveCount, maxTile, status };
  }

  async #attempt<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await read();
    } catch (error) {
      this.#events.unreachable(messageOf(error));
      return undefined;
    }
  }
}
