// A game's save holds all that is known of the game: its steps, and notes between them. Each note
// gives the fields that have changed, with `null` for one that no longer holds.
import {
  annotateSave,
  type Game,
  type Referee,
  readSave,
  type Save,
  writeGame,
} from '@kibitz/engine';
import * as v from 'valibot';
import type { GameNotes } from '../model/types.ts';
import { amount, day, time } from '../store/fields.ts';
import { type Format, idIn, nameOf } from '../store/format.ts';
import { SET_ASIDE_FOLDER } from '../store/store.ts';

export const NOTE_FIELDS = {
  playedAt: time,
  deletedAt: time,
  undeletedAt: time,
  imported: v.boolean(),
  unranked: v.boolean(),
  advising: v.boolean(),
  retry: v.boolean(),
  skill: v.pipe(amount, v.minValue(1)),
  aiMoves: v.array(v.tuple([amount, amount])),
  daily: day,
  warnings: v.array(v.tuple([amount, amount])),
  learning: v.boolean(),
  edits: v.array(v.tuple([amount, amount, amount])),
  unaidedScore: amount,
  undoneScore: amount,
  findings: v.object({
    moveCount: amount,
    score: amount,
    accuracy: v.nullable(v.pipe(amount, v.maxValue(100))),
    reasons: v.record(v.string(), amount),
  }),
};
const NOTE_NAMES = Object.keys(NOTE_FIELDS) as (keyof GameNotes)[];

/** Its data is undefined for a game in another program's format, put there by hand. */
export const SAVE: Format<Save | undefined> = {
  title: 'A saved game',
  name: 'games/*.kibitz',
  read(text) {
    const save = readSave(text);
    return { data: save, damage: save?.damage };
  },
  merge: 'by game',
};

export interface SavedGame {
  readonly save: Save | undefined;
  readonly game: Game;
  readonly notes: GameNotes;
}

/** `SAVE`, read down to its moves. */
export function savedGames(engine: Referee): Format<SavedGame> {
  return {
    ...SAVE,
    read(text) {
      const { data: save, damage } = SAVE.read(text);
      const game = engine.readGame(damage?.salvaged ?? text);
      // Unless a note says otherwise, a game that came with a past was played elsewhere.
      const imported = !save || save.firstSteps > 0 || game.at(0).score > 0;
      return {
        data: { save, game, notes: foldNotes(imported ? { imported } : {}, save?.notes ?? []) },
        damage,
      };
    },
  };
}

export function writeSave(game: Game, notes: GameNotes): string {
  return annotateSave(writeGame(game), firstNote(notes));
}

export function firstNote(notes: GameNotes): object {
  return { imported: null, ...noteBetween({}, notes) };
}

/** A list is noted as how many of its items stay, and those that follow, so no note grows with it. */
export function noteBetween(before: GameNotes, after: GameNotes): object | undefined {
  const note: Record<string, unknown> = {};
  for (const name of NOTE_NAMES) {
    const [old, value] = [before[name], after[name]];
    if (isSame(old, value)) continue;
    if (Array.isArray(value)) {
      let kept = 0;
      while (Array.isArray(old) && kept < value.length && isSame(old[kept], value[kept])) kept++;
      note[name] = [kept, ...value.slice(kept)];
    } else note[name] = value ?? null;
  }
  return Object.keys(note).length > 0 ? note : undefined;
}

/** A field that makes no sense is passed over. */
export function foldNotes(first: GameNotes, notes: readonly unknown[]): GameNotes {
  const folded: Record<string, unknown> = { ...first };
  for (const note of notes) {
    for (const [name, given] of Object.entries(Object(note))) {
      if (!Object.hasOwn(NOTE_FIELDS, name)) continue;
      const value = Array.isArray(given) ? given.slice(1) : given;
      if (value === null) delete folded[name];
      else if (!v.is(NOTE_FIELDS[name as keyof GameNotes], value)) continue;
      else if (!Array.isArray(given)) folded[name] = value;
      else
        folded[name] = [
          ...((folded[name] ?? []) as unknown[]).slice(0, given[0]),
          ...given.slice(1),
        ];
    }
  }
  return folded;
}

const isSame = (one: unknown, other: unknown): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const gameFileName = (id: string): string => nameOf(SAVE, id);
export const gameIdOf = (name: string): string | undefined => idIn(SAVE, name);

/** Any `FOLDER/ID.EXTENSION` belongs to the game with that id, and is restored and erased with it. */
export function ownerOf(name: string): string | undefined {
  const [, folder, id] = /^([^/]+)\/([^/]+)\.[^./]+$/.exec(name) ?? [];
  return folder === SET_ASIDE_FOLDER ? undefined : id;
}

/** Ids sort by time, and tell a player which file is which. */
export function newGameId(now: number): string {
  const time = new Date(now).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  return `${time}-${Math.random().toString(36).slice(2, 6).padEnd(4, '0')}`;
}
