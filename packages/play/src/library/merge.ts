// A game keeps its id wherever it is carried. Where it has gone on in two ways, the second is
// `ID-2`, so the saves that may be states of one game are told by their names and their openings.
// No save is ever renamed, and each step is one write: a stop, or a second restore meanwhile,
// doubles nothing.
import { annotateSave, type Referee } from '@kibitz/engine';
import { folderOf } from '../store/format.ts';
import { untilWritten } from '../store/records.ts';
import { lookInBin } from './bin.ts';
import { type Decided, readDecisions, withDecisions, withoutDecisions } from './decisions.ts';
import { CURRENT_GAME, GAME_INDEX } from './formats.ts';
import { carriedNotes } from './migration.ts';
import { firstNote, gameFileName, gameIdOf, SAVE, type SavedGame, savedGames } from './save.ts';
import type { Saving } from './saving.ts';

/** One state of a game. */
export interface GameState extends Decided {
  /** The settings and the first board, which every state of a game shares. */
  readonly opening: string;
  /** Tells apart two states with one history, of which one has undone moves. */
  readonly position: string;
  readonly isReviewed: boolean;
}

/** What became of one save. */
export type Arrival =
  | 'added'
  /** It gave way to a later state of itself. */
  | 'further'
  /** It has the same moves, and stands at another of them. */
  | 'changed'
  | 'present'
  | 'deleted'
  | 'broughtBack';

/** The saves that may be states of one game, by id. */
type Kin = Map<string, GameState>;

const familyOf = (id: string): string => id.replace(/(-\d{1,3})+$/, '');

function stateOf(saved: SavedGame, text: string): GameState {
  const history = saved.save?.history() ?? `${text}\0`;
  return {
    ...readDecisions(text, history, saved),
    opening: saved.save ? history.slice(0, history.indexOf('\n')) : history,
    position: `${saved.game.moveCount} ${saved.game.board}`,
    isReviewed: saved.notes.findings !== undefined,
  };
}

/** A backup's save as today's release would store it, given the texts that came with it. May throw. */
export async function readCarried(
  engine: Referee,
  id: string,
  text: string,
  texts: ReadonlyMap<string, string>,
): Promise<GameState> {
  const saved = savedGames(engine).read(text).data;
  if (!saved.save || saved.save.isAnnotated) return stateOf(saved, text);
  const notes = await carriedNotes(id, saved, texts);
  // With nothing to date it by, it is left for its first reading to date.
  if (notes.playedAt === undefined) return stateOf(saved, text);
  return readState(engine, annotateSave(text, firstNote(notes)));
}

function readState(engine: Referee, text: string): GameState {
  return stateOf(savedGames(engine).read(text).data, text);
}

/**
 * Whether one state has all the steps of another, and so takes its place. Of two with the same
 * steps, one that has been reviewed wins, and then the one with more written.
 */
function supersedes(one: GameState, other: GameState): boolean {
  if (one.history !== other.history) return one.history.startsWith(other.history);
  const rank = ({ isReviewed, text }: GameState): string => {
    const written = withoutDecisions(text);
    return `${isReviewed} ${String(written.length).padStart(9)} ${written}`;
  };
  return rank(one) >= rank(other);
}

function arrivalOf(before: GameState | undefined, after: GameState): Arrival {
  if (after.deletedAt !== undefined) return 'deleted';
  if (!before) return 'added';
  if (before.deletedAt !== undefined) return 'broughtBack';
  if (before.history !== after.history) return 'further';
  return before.position === after.position ? 'present' : 'changed';
}

/** Brings games into a store. Throws where the store does. */
export class GameMerger {
  readonly #saving: Saving;
  /** The ids in the store, by family, until a family is first needed and read. */
  #unread = new Map<string, string[]>();
  #taken = new Set<string>();
  /** By family and opening. Each save is read once, and again only if another writer changes it. */
  #kin = new Map<string, Kin>();
  /** Each save that the backup has touched, as it was before and as it is now. */
  readonly #touched = new Map<string, [before: GameState | undefined, after: GameState]>();
  #erased = 0;
  #hasRunOut: Awaited<ReturnType<typeof lookInBin>> = () => false;

  constructor(saving: Saving) {
    this.#saving = saving;
  }

  /** Must come first. The stored saves then have their notes, and none is about to be erased. */
  async begin(): Promise<void> {
    const { library, records, clock } = this.#saving;
    const { deleted } = await library.sweep();
    this.#hasRunOut = await lookInBin(records, deleted, clock.now());
    await this.#listSaves();
  }

  /** Says where the game now is, if anywhere. */
  async merge(id: string, theirs: GameState): Promise<string | undefined> {
    await this.#readFamily(familyOf(id));
    const kin = this.#kinOf(id, theirs);
    if (kin.size === 0 && this.#hasRunOut({ id, notes: { deletedAt: theirs.deletedAt } })) {
      this.#erased++;
      return undefined;
    }
    return untilWritten(async () => {
      const ours = [...kin].sort(([one], [other]) => (one < other ? -1 : 1));
      const later = ours.find(([, state]) => supersedes(state, theirs));
      const [place] = later ??
        ours.find(([, state]) => supersedes(theirs, state)) ?? [this.#freeId(id)];
      const copies = [theirs, ...kin.values()];
      // The others hear first, since the save that is replaced may hold decisions about them.
      for (const [other, state] of ours) {
        if (other !== place && !(await this.#put(kin, other, state, copies))) return undefined;
      }
      if (!(await this.#put(kin, place, later?.[1] ?? theirs, copies))) return undefined;
      const state = kin.get(place);
      if (state && !this.#touched.has(place)) this.#touched.set(place, [state, state]);
      return place;
    });
  }

  /** Says what became of each save, by id, and how many of the backup's games had been erased. */
  async end(): Promise<{ arrivals: Map<string, Arrival>; erased: number }> {
    await this.#eraseRepeats();
    await this.#forgetExtents();
    const arrivals = [...this.#touched].map(([id, states]) => [id, arrivalOf(...states)] as const);
    return { arrivals: new Map(arrivals), erased: this.#erased };
  }

  /** Makes a save hold `state`, with what `copies` decided of it. False where another writer came first. */
  async #put(kin: Kin, id: string, state: GameState, copies: GameState[]): Promise<boolean> {
    const { engine, records } = this.#saving;
    const [before, text] = [kin.get(id), withDecisions(state, copies)];
    if (text === before?.text) return true;
    if (!(await records.store.replace(gameFileName(id), before?.text, text))) {
      kin.delete(id);
      await this.#read(id);
      return false;
    }
    const after = text === state.text ? state : readState(engine, text);
    kin.set(id, after);
    this.#taken.add(id);
    this.#touched.set(id, [this.#touched.has(id) ? this.#touched.get(id)?.[0] : before, after]);
    return true;
  }

  /** Erases each save that another has all of, as restores at once, or earlier releases', leave them. */
  async #eraseRepeats(): Promise<void> {
    await this.#listSaves();
    for (const [family, ids] of this.#unread) if (ids.length > 1) await this.#readFamily(family);
    const repeats: string[] = [];
    for (const kin of this.#kin.values()) {
      await untilWritten(async () => {
        const copies = [...kin.values()];
        for (const [id, state] of [...kin])
          if (!(await this.#put(kin, id, state, copies))) return false;
        return true;
      });
      for (const [id, state] of kin) {
        const isRepeat = [...kin].some(
          ([otherId, other]) =>
            supersedes(other, state) && (otherId < id || !supersedes(state, other)),
        );
        if (isRepeat) repeats.push(id);
      }
    }
    await this.#saving.library.erase(repeats);
  }

  /** What was noted of a save that has been replaced would pass for the new one's, or for a cut. */
  async #forgetExtents(): Promise<void> {
    const { records } = this.#saving;
    const isReplaced = (id: string): boolean => {
      const [before, after] = this.#touched.get(id) ?? [];
      return before !== after;
    };
    if (![...this.#touched.keys()].some(isReplaced)) return;
    await records.update(GAME_INDEX, (index) => ({
      rows: index?.rows.filter(([id]) => !isReplaced(id)) ?? [],
    }));
    const id = (await records.read(CURRENT_GAME))?.id;
    if (id && isReplaced(id))
      await records.update(CURRENT_GAME, () => ({ id, stamp: 0, moveCount: 0 }));
  }

  #freeId(id: string): string {
    let free = id;
    for (let copy = 2; this.#taken.has(free); copy++) free = `${id}-${copy}`;
    return free;
  }

  #kinOf(id: string, { opening }: GameState): Kin {
    const key = `${familyOf(id)}\n${opening}`;
    const kin: Kin = this.#kin.get(key) ?? new Map();
    this.#kin.set(key, kin);
    return kin;
  }

  async #listSaves(): Promise<void> {
    const names = await this.#saving.records.store.list(folderOf(SAVE));
    this.#taken = new Set(names.flatMap((name) => gameIdOf(name) ?? []));
    this.#kin = new Map();
    this.#unread = new Map();
    for (const id of this.#taken) {
      if (!this.#unread.get(familyOf(id))?.push(id)) this.#unread.set(familyOf(id), [id]);
    }
  }

  async #readFamily(family: string): Promise<void> {
    for (const id of this.#unread.get(family) ?? []) await this.#read(id);
    this.#unread.delete(family);
  }

  /** A save that cannot be read still takes up its id. */
  async #read(id: string): Promise<void> {
    const { engine, records } = this.#saving;
    const { text, data } = await records.open(savedGames(engine), id);
    this.#taken[text === undefined ? 'delete' : 'add'](id);
    const state = text !== undefined && data && stateOf(data, text);
    if (state) this.#kinOf(id, state).set(id, state);
  }
}
