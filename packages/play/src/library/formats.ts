import { LEVELS } from '@kibitz/engine';
import * as v from 'valibot';
import { bestOf, usualRules } from '../model/scores.ts';
import type { BestScore, GameSummary, Settings } from '../model/types.ts';
import { amount, bestScore, gameId, share, table, tile, time } from '../store/fields.ts';
import { record } from '../store/format.ts';
import { summaries } from '../store/summaries.ts';
import { NOTE_FIELDS, SAVE } from './save.ts';

type Changed<Value> = readonly [changedAt: number, value: Value];
/** Only what the player changed, so that each app keeps its own defaults for the rest. */
export type StoredSettings = {
  readonly [Name in keyof Settings]?: Changed<Settings[Name]> | undefined;
};

const setting = {
  level: v.picklist(LEVELS),
  delay: amount,
  undo: v.boolean(),
  coach: v.boolean(),
  choices: v.object({ ...table, fourRate: v.nullable(share) }),
};

export function mapValues<From, To>(
  from: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(from).map(([name, value]) => [name, map(value)]));
}

export const SETTINGS = record<StoredSettings>({
  title: 'The file of your settings',
  name: 'settings.json',
  versions: [
    v.pipe(
      v.partial(v.object(setting)),
      v.transform((settings) => mapValues(settings, (value) => [0, value])),
    ),
    v.object(
      mapValues(setting, (value: v.GenericSchema) => v.exactOptional(v.tuple([time, value]))),
    ),
  ],
  /** The later choice of each. Between two of one time, any order will do that is always the same. */
  merge(one, other) {
    const rank = ([name, changed]: [string, Changed<unknown> | undefined]): string =>
      `${name} ${String(changed?.[0]).padStart(16)} ${JSON.stringify(changed)}`;
    const all = [...Object.entries(one), ...Object.entries(other)];
    return Object.fromEntries(all.sort((a, b) => (rank(a) < rank(b) ? -1 : 1)));
  },
});

/** The games say the same, but erasing one must take no record away. */
export const BEST_SCORES = record<{ readonly scores: readonly BestScore[] }>({
  title: 'The file of your best scores',
  name: 'best-scores.json',
  versions: [
    v.object({
      scores: v.array(
        v.pipe(
          v.object({ ...table, assisted: v.boolean(), score: amount }),
          v.transform((score) => ({ ...score, ...usualRules(score) })),
        ),
      ),
    }),
    v.object({ scores: v.array(v.object(bestScore)) }),
  ],
  merge: (one, other) => ({ scores: bestOf([...one.scores, ...other.scores]) }),
});

/** How far a save went when it was last seen, by which one that has been cut short is told. */
export interface Extent {
  readonly stamp?: number | undefined;
  readonly moveCount?: number | undefined;
}

/** Undone moves leave a save longer, so it has lost some only where it has also shrunk. */
export function isCutShort(
  now: { readonly stamp: number; readonly moveCount: number },
  { stamp = Infinity, moveCount = 0 }: Extent = {},
): boolean {
  return now.stamp < stamp && now.moveCount < moveCount;
}

/** Without it, the game last played is resumed. */
export const CURRENT_GAME = record<Extent & { readonly id: string }>({
  title: 'The note of your last game',
  name: 'current.json',
  versions: [v.object({ id: gameId }), v.object({ id: gameId, stamp: amount, moveCount: amount })],
  merge: 'derived',
});

export const GAME_INDEX = summaries<GameSummary>(
  { title: 'The list of your games', name: 'index.json' },
  SAVE,
  v.object({
    ...bestScore,
    id: gameId,
    savedAt: time,
    moveCount: amount,
    maxTile: tile,
    status: v.picklist(['playing', 'won', 'lost']),
    isBegun: v.boolean(),
    isSetUp: v.optional(v.boolean()),
    seed: amount,
    notes: v.partial(v.object(NOTE_FIELDS)),
  }),
);
