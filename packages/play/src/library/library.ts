import { dailyDeal, type Game, type Referee, writeGame } from '@kibitz/engine';
import { type Clock, dayAt } from '../model/clock.ts';
import { hasSteps, isBlank, notesOnOpening } from '../model/games.ts';
import { kindKey, scoresOf } from '../model/scores.ts';
import type { GameNotes, GameSummary } from '../model/types.ts';
import { type Opened, type Records, untilWritten } from '../store/records.ts';
import { readSummaries } from '../store/summaries.ts';
import type { WriteQueue } from '../store/write-queue.ts';
import { lookInBin } from './bin.ts';
import { CURRENT_GAME, type Extent, GAME_INDEX } from './formats.ts';
import { GameFile } from './game-file.ts';
import { tidyUp } from './migration.ts';
import type { Profile } from './profile.ts';
import { readGameFile } from './read-game-file.ts';
import { newGameId, ownerOf, type SavedGame, savedGames } from './save.ts';

/** Every stored game, begun or not. Both lists have the last played first. */
export type Shelves = Readonly<Record<'kept' | 'deleted', GameSummary[]>>;

export interface LibraryParts {
  readonly engine: Referee;
  readonly clock: Clock;
  readonly records: Records;
  readonly queue: WriteQueue;
  readonly profile: Profile;
  readonly onSaved: ((file: GameFile, forked: boolean) => void) | undefined;
}

/** The stored games. Nothing here throws: trouble is told through events. */
export class Library {
  #current: GameFile | undefined;
  #tidied: Promise<unknown> | undefined;
  /** Games ahead of their saves. While the store fails, this is the only copy of them. */
  readonly unsaved = new Set<GameFile>();
  readonly #imported = new WeakSet<Game>();
  readonly #parts: LibraryParts;

  constructor(parts: LibraryParts) {
    this.#parts = parts;
  }

  /** The game last on the board in any window, or with no note of that the one last played. */
  async resume(): Promise<GameFile | undefined> {
    const current = await this.#parts.records.read(CURRENT_GAME);
    const id = current?.id ?? (await this.list()).kept.find(({ isBegun }) => isBegun)?.id;
    const file = id === undefined ? undefined : await this.load(id);
    // The first release let a link to an empty board become the game to resume.
    return file && !isBlank(file.game) && file.notes.deletedAt === undefined ? file : undefined;
  }

  async hasBeenPlayed(): Promise<boolean> {
    return (await this.#parts.records.read(CURRENT_GAME)) !== undefined;
  }

  /** As any window last left it. */
  async load(id: string): Promise<GameFile | undefined> {
    const { queue, records } = this.#parts;
    await queue.flush();
    const current = await records.read(CURRENT_GAME);
    return this.#unsavedWith(id) ?? this.#read(id, current?.id === id ? current : undefined);
  }

  /** Also brings the best scores into line with the games. */
  async list(): Promise<Shelves> {
    const { engine, queue, records, profile } = this.#parts;
    await queue.flush();
    const stored = await records.attempt(async () => {
      this.#tidied ??= tidyUp(engine, records.store);
      await this.#tidied;
      return readSummaries(this.#parts, GAME_INDEX, async (id, stamp, stale) => {
        const open = this.#current;
        const isOpen =
          open?.id === id && open.isSaved && open.written?.stamp === stamp && open.written.room > 0;
        const file = isOpen
          ? open
          : await this.#read(id, stale && { ...stale[2], stamp: stale[1] });
        return file?.written && [id, file.written.stamp, file.summary()];
      });
    });
    const unsaved = [...this.unsaved].map((file) => file.summary());
    const games = [
      ...new Map([...(stored ?? []), ...unsaved].map((game) => [game.id, game])).values(),
    ];
    games.sort((one, other) => other.savedAt - one.savedAt || (one.id < other.id ? 1 : -1));
    await profile.readScores(games.flatMap((game) => scoresOf(game, game.notes)));
    return {
      kept: games.filter(({ notes }) => notes.deletedAt === undefined),
      deleted: games.filter(({ notes }) => notes.deletedAt !== undefined),
    };
  }

  /** As `list`, once the games whose time is up have been erased. */
  async sweep(): Promise<Shelves> {
    const { kept, deleted } = await this.list();
    const hasRunOut = await lookInBin(this.#parts.records, deleted, this.#parts.clock.now());
    await this.erase(deleted.filter(hasRunOut).map(({ id }) => id));
    return { kept, deleted: deleted.filter((game) => !hasRunOut(game)) };
  }

  /**
   * A file for a game from elsewhere. That is the stored one where this would only repeat it: its
   * twin, its deal under way, or a daily deal that was played. An untouched copy of its position
   * gives way to it.
   */
  async receive(game: Game): Promise<GameFile> {
    const { moveCount, score, maxTile, settings } = game;
    const kind = kindKey({ ...settings, assisted: false });
    for (const other of (await this.list()).kept) {
      if (kindKey({ ...other, assisted: false }) !== kind || other.notes.retry) continue;
      const isAlike =
        other.moveCount === moveCount && other.score === score && other.maxTile === maxTile;
      const isUnderWay =
        other.seed === settings.seed &&
        (other.status === 'playing' || other.notes.daily !== undefined);
      const file =
        isAlike || (isUnderWay && !hasSteps(game)) ? await this.load(other.id) : undefined;
      if (!file || !isSameStart(file.game, game)) continue;
      if (hasSteps(game) ? writeGame(file.game) === writeGame(game) : isUnderWay) return file;
      if (!hasSteps(game) && !hasSteps(file.game)) await this.erase([file.id]);
    }
    const today = dayAt(this.#parts.clock.now());
    const deal = this.#parts.engine.newGame(dailyDeal(today.date));
    const isToday = !hasSteps(game) && writeGame(game) === writeGame(deal);
    return this.create(game, isToday ? { daily: today } : notesOnOpening(game));
  }

  create(game: Game, notes: GameNotes): GameFile {
    const now = this.#parts.clock.now();
    return this.#track(new GameFile(newGameId(now), game, { ...notes, playedAt: now }));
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

  /** Changes the notes of any stored game, in turn with other writes. */
  annotate(id: string, changes: GameNotes): void {
    this.#parts.queue.add(changes, async () => {
      const file =
        this.#current?.id === id
          ? this.#current
          : (this.#unsavedWith(id) ?? (await this.#read(id)));
      if (!file) return;
      const notes = { ...file.notes, ...changes };
      const isBroughtBack = file.notes.deletedAt !== undefined && notes.deletedAt === undefined;
      file.notes = isBroughtBack ? { ...notes, undeletedAt: this.#parts.clock.now() } : notes;
      this.save(file);
    });
  }

  /** Removes games for good, with all that belongs to them. */
  async erase(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const { records, queue } = this.#parts;
    const { store } = records;
    await queue.drained();
    const doomed = new Set<string | undefined>(ids);
    for (const file of this.unsaved) {
      if (!doomed.has(file.id)) continue;
      this.unsaved.delete(file);
      queue.add(file, async () => {});
    }
    await records.attempt(async () => {
      const names = (await store.list()).filter((name) => doomed.has(ownerOf(name)));
      await Promise.all(names.map((name) => store.remove(name)));
    });
  }

  /** The game goes first: a stop at any point then leaves nothing that points to a missing one. */
  async #write(file: GameFile): Promise<void> {
    const { engine, records, clock, onSaved } = this.#parts;
    const reread = (): Promise<Opened<SavedGame>> => records.open(savedGames(engine), file.id);
    const outcome = await untilWritten(() => file.save(records.store, reread, clock.now()));
    if (file.isSaved) this.unsaved.delete(file);
    onSaved?.(file, outcome === 'forked');
    const { id, written } = file;
    if (file !== this.#current || !written) return;
    await records.update(CURRENT_GAME, () => ({
      id,
      stamp: written.stamp,
      moveCount: written.game.moveCount,
    }));
  }

  async #read(id: string, lastSeen?: Extent): Promise<GameFile | undefined> {
    const file = await this.#parts.records.attempt(() => readGameFile(this.#parts, id, lastSeen));
    return file && this.#track(file);
  }

  #unsavedWith(id: string): GameFile | undefined {
    return [...this.unsaved].find((file) => file.id === id);
  }

  #track(file: GameFile): GameFile {
    if (file.notes.imported) this.#imported.add(file.game);
    return file;
  }
}

function isSameStart(...games: [Game, Game]): boolean {
  const [one, other] = games.map((game) => game.at(0));
  return one.score === other.score && String(one.board) === String(other.board);
}
