import { LEVELS, LIMITS, RULE_SET_NAMES, SPAWNERS } from '@kibitz/engine';
import * as v from 'valibot';
import { usualRules } from '../model/scores.ts';
import type { BestScore, Day, IndexEntry, Settings } from '../model/types.ts';
import { isTile } from '../words/commands.ts';

/** A small JSON object with a `version`. What a version holds never changes once released. */
export interface Format<Data> {
  /** What a player would call it. */
  readonly title: string;
  /** From version 1 on, each giving today's shape. The last is the one that is written. */
  readonly versions: readonly v.GenericSchema<unknown, Data>[];
}

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const time = v.pipe(amount, v.maxValue(Date.UTC(9999, 0)));
export const share = v.pipe(amount, v.maxValue(1));
export const tile = v.pipe(
  amount,
  v.check((value) => value === 0 || isTile(value)),
);
const versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const side = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(LIMITS.minSide),
  v.maxValue(LIMITS.maxSide),
);
const table = {
  rules: v.picklist(RULE_SET_NAMES),
  size: v.object({ rows: side, cols: side }),
  spawner: v.picklist(SPAWNERS),
};
const scoreV1 = { ...table, assisted: v.boolean(), score: amount };
export const gameKind = {
  ...table,
  assisted: v.boolean(),
  fourRate: share,
  goal: v.nullable(tile),
};
const scoreV2 = { ...scoreV1, ...gameKind };
export const day = v.object({ date: v.pipe(v.string(), v.isoDate()), zone: v.number() });
const progress = {
  moveCount: amount,
  maxTile: tile,
  status: v.picklist(['playing', 'won', 'lost']),
  savedAt: time,
};

/** Only what the player changed, so that each app keeps its own defaults for the rest. */
export const SETTINGS: Format<Partial<Settings>> = {
  title: 'Your settings',
  versions: [
    v.partial(
      v.object({
        level: v.picklist(LEVELS),
        delay: amount,
        undo: v.boolean(),
        coach: v.boolean(),
        choices: v.object({ ...table, fourRate: v.nullable(share) }),
      }),
    ),
  ],
};

export const BEST_SCORES: Format<{ readonly scores: readonly BestScore[] }> = {
  title: 'Your best scores',
  versions: [
    v.object({
      scores: v.array(
        v.pipe(
          v.object(scoreV1),
          v.transform((score) => ({ ...score, ...usualRules(score) })),
        ),
      ),
    }),
    v.object({ scores: v.array(v.object(scoreV2)) }),
  ],
};

export const CURRENT_GAME: Format<{ readonly id: string }> = {
  title: 'The note of your last game',
  versions: [v.object({ id: v.pipe(v.string(), v.regex(/^[^/\\]+$/)) })],
};

/** One for each game, so that two writers never share one and a save never grows with the list. */
export const INDEX_ENTRY: Format<IndexEntry> = {
  title: 'An entry in the list of games',
  versions: [
    v.pipe(
      v.object({ ...scoreV1, ...progress }),
      v.transform((entry) => ({ ...entry, ...usualRules(entry), notes: {} })),
    ),
    v.object({
      ...scoreV2,
      ...progress,
      length: amount,
      notes: v.partial(
        v.object({
          chosen: v.boolean(),
          imported: v.boolean(),
          advising: v.boolean(),
          retry: v.boolean(),
          aiMoves: v.array(v.tuple([amount, amount])),
          daily: day,
          edits: v.array(v.tuple([amount, amount, amount])),
        }),
      ),
    }),
  ],
};

/** Marks a game as deleted, unless it has changed since. */
export const DELETION: Format<{ readonly deletedAt: number }> = {
  title: 'The note of a deleted game',
  versions: [v.object({ deletedAt: time })],
};

/** A line of a log. The games say the same, but erasing one must break no streak. */
export const EARNED_DAY: Format<Day> = {
  title: 'The record of your daily deals',
  versions: [day],
};

/** Says that the ledger's row for a game may be out of date. Only its name is read. */
export const CHANGE_MARK: Format<object> = {
  title: 'The note of a changed game',
  versions: [v.object({})],
};

export function writeRecord<Data>({ versions }: Format<Data>, data: Data): string {
  return `${JSON.stringify({ version: versions.length, ...data })}\n`;
}

/** Throws an error that says what is wrong with the text. */
export function readRecord<Data>({ versions }: Format<Data>, text: string): Data {
  const json = parseJson(text.replace(/^\uFEFF/, ''));
  if (!v.is(versioned, json)) throw new Error('the file is damaged');
  if (json.version > versions.length) throw new Error('a newer Kibitz wrote the file');
  const result = v.safeParse(versions[json.version - 1], json, { abortEarly: true });
  if (!result.success) throw new Error(`the file has a bad ${v.getDotPath(result.issues[0])}`);
  return result.output;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
