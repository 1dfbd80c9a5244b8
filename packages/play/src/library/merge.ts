// A game keeps its id wherever it is carried. Where it has gone on in two ways, the second is
// `ID-2`, so the saves that may be states of one game are told by their names. No save is ever
// renamed, and each step is one write: a stop, or a second restore meanwhile, doubles nothing.
import { annotateSave, type Referee } from '@kibitz/engine';
import { type Format, folderOf, nameOf } from '../store/format.ts';
import { untilWritten } from '../store/records.ts';
import { GAME_INDEX } from './formats.ts';
import { hasExpired } from './library.ts';
import { readOldNotes } from './migration.ts';
import { firstNote, gameFileName, gameIdOf, SAVE, type SavedGame, savedGames } from './save.ts';
import type { Saving } from './saving.ts';

/** One state of a game. */
export interface GameState extends SavedGame {
  readonly text: string;
  readonly history: string;
}

/** `further`: the stored game was replaced by this later state of it. */
export type Arrival = 'added' | 'further' | 'present';

const familyOf = (id: string): string => id.replace(/(-\d{1,3})+$/, '');

function stateOf(saved: SavedGame, text: string): GameState {
  return { ...saved, text, history: saved.save?.history() ?? `${text}\0` };
}

/** A backup's save as today's release would store it, given the texts that came with it. May throw. */
export async function readCarried(
  engine: Referee,
  id: string,
  text: string,
  texts: ReadonlyMap<string, string>,
): Promise<GameState> {
  const state = stateOf(savedGames(engine).read(text).data, text);
  if (!state.save || state.save.isAnnotated) return state;
  const { notes } = await readOldNotes(id, state, async <Data>(format: Format<Data>) => {
    try {
      return format.read(texts.get(nameOf(format, id)) ?? '').data;
    } catch {
      return undefined;
    }
  });
  // With nothing to date it by, it is left for its first reading to date.
  if (notes.playedAt === undefined) return state;
  return { ...state, notes, text: annotateSave(text, firstNote(notes)) };
}

/**
 * Whether one state has all of another, and so takes its place. Of two with the same steps, one
 * that is not deleted wins, then one that has been reviewed, and then the one with more written.
 */
function supersedes(one: GameState, other: GameState): boolean {
  if (one.history !== other.history) return one.history.startsWith(other.history);
  const rank = ({ notes, text }: GameState): string =>
    `${notes.deletedAt === undefined} ${notes.findings !== undefined} ${String(text.length).padStart(9)} ${text}`;
  return rank(one) >= rank(other);
}

/** Brings games into a store. Throws where the store does. */
export class GameMerger {
  readonly #saving: Saving;
  #families = new Map<string, Set<string>>();

  constructor(saving: Saving) {
    this.#saving = saving;
  }

  /** Must come first. The stored saves then have their notes, and none is about to be erased. */
  async begin(): Promise<void> {
    await this.#saving.library.sweep();
    await this.#findFamilies();
  }

  /** Says where the game now is, unless it was deleted too long ago to bring. */
  async merge(id: string, theirs: GameState): Promise<[id: string, Arrival] | undefined> {
    const { records, clock } = this.#saving;
    if (hasExpired(theirs.notes, clock.now())) return undefined;
    const family = familyOf(id);
    const taken = this.#families.get(family) ?? new Set();
    this.#families.set(family, taken);

    return untilWritten<[string, Arrival]>(async () => {
      const kin = await this.#read(taken);
      const later = kin.find(([, ours]) => supersedes(ours, theirs));
      if (later) return [later[0], 'present'];
      const [earlierId, earlier] = kin.find(([, ours]) => supersedes(theirs, ours)) ?? [];
      let place = earlierId ?? id;
      for (let copy = 2; !earlier && taken.has(place); copy++) place = `${family}-${copy}`;
      taken.add(place);
      if (!(await records.store.replace(gameFileName(place), earlier?.text, theirs.text)))
        return undefined;
      // A row of the index is told to be stale by its save's length.
      if (earlier?.text.length === theirs.text.length) await records.store.remove(GAME_INDEX.name);
      if (
        !earlier ||
        (earlier.notes.deletedAt !== undefined && theirs.notes.deletedAt === undefined)
      )
        return [place, 'added'];
      return [place, earlier.history === theirs.history ? 'present' : 'further'];
    });
  }

  /** Erases each save that another has all of, as earlier releases' restores left them. */
  async end(): Promise<void> {
    await this.#findFamilies();
    const repeats: string[] = [];
    for (const ids of this.#families.values()) {
      if (ids.size === 1) continue;
      const kin = await this.#read(ids);
      for (const [id, state] of kin) {
        const isRepeat = kin.some(([otherId, other]) =>
          other.text === state.text ? otherId < id : supersedes(other, state),
        );
        if (isRepeat) repeats.push(id);
      }
    }
    await this.#saving.library.erase(repeats);
  }

  async #findFamilies(): Promise<void> {
    this.#families = new Map();
    for (const name of await this.#saving.records.store.list(folderOf(SAVE))) {
      const id = gameIdOf(name);
      if (id)
        this.#families.set(
          familyOf(id),
          (this.#families.get(familyOf(id)) ?? new Set<string>()).add(id),
        );
    }
  }

  /** Those that can be read. An id that turns out to be free is taken off the list. */
  async #read(ids: Set<string>): Promise<[id: string, GameState][]> {
    const { engine, records } = this.#saving;
    const states: [string, GameState][] = [];
    for (const id of [...ids].sort()) {
      const { text, data } = await records.open(savedGames(engine), id);
      if (text === undefined) ids.delete(id);
      else if (data) states.push([id, stateOf(data, text)]);
    }
    return states;
  }
}
