import { LEVELS, LIMITS, RULE_SET_NAMES, SPAWNERS } from '@kibitz/engine';
import * as v from 'valibot';
import { isTile } from '../text/commands.ts';
import type { BestScore, GameSummary, Settings } from './types.ts';

/** A small JSON object with a `version`. What a version holds never changes once released. */
export interface Format<Data> {
  readonly version: number;
  /** What a player would call it. */
  readonly title: string;
  readonly schema: v.GenericSchema<unknown, Data>;
}

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const side = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(LIMITS.minSide),
  v.maxValue(LIMITS.maxSide),
);
const kind = {
  rules: v.picklist(RULE_SET_NAMES),
  size: v.object({ rows: side, cols: side }),
  spawner: v.picklist(SPAWNERS),
};
const score = { ...kind, assisted: v.boolean(), score: amount };

/** Only what the player changed, so that each app keeps its own defaults for the rest. */
export const SETTINGS: Format<Partial<Settings>> = {
  version: 1,
  title: 'Your settings',
  schema: v.partial(
    v.object({
      level: v.picklist(LEVELS),
      delay: amount,
      undo: v.boolean(),
      coach: v.boolean(),
      choices: v.object({ ...kind, fourRate: v.nullable(v.pipe(amount, v.maxValue(1))) }),
    }),
  ),
};

export const BEST_SCORES: Format<{ readonly scores: readonly BestScore[] }> = {
  version: 1,
  title: 'Your best scores',
  schema: v.object({ scores: v.array(v.object(score)) }),
};

export const CURRENT_GAME: Format<{ readonly id: string }> = {
  version: 1,
  title: 'The note of your last game',
  schema: v.object({ id: v.pipe(v.string(), v.regex(/^[^/\\]+$/)) }),
};

/** One for each game, so that two writers never share one and a save never grows with the list. */
export const INDEX_ENTRY: Format<Omit<GameSummary, 'id'>> = {
  version: 1,
  title: 'An entry in the list of games',
  schema: v.object({
    ...score,
    savedAt: v.pipe(amount, v.maxValue(Date.UTC(9999, 0))),
    moveCount: amount,
    maxTile: v.pipe(
      amount,
      v.check((value) => value === 0 || isTile(value)),
    ),
    status: v.picklist(['playing', 'won', 'lost']),
  }),
};

export function writeRecord<Data>({ version }: Format<Data>, data: Data): string {
  return `${JSON.stringify({ version, ...data })}\n`;
}

/** Throws an error that says what is wrong with the text. */
export function readRecord<Data>({ version, schema }: Format<Data>, text: string): Data {
  const json = parseJson(text.replace(/^\uFEFF/, ''));
  if (!v.is(v.object({ version: v.pipe(v.number(), v.minValue(1)) }), json)) {
    throw new Error('the file is damaged');
  }
  if (json.version > version) throw new Error('a newer Kibitz wrote the file');
  const result = v.safeParse(schema, json, { abortEarly: true });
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
