// The schemas of values that several formats hold.
import { LIMITS, RULE_SET_NAMES, SPAWNERS } from '@kibitz/engine';
import * as v from 'valibot';
import { isTile } from '../model/games.ts';

export const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const time = v.pipe(amount, v.maxValue(Date.UTC(9999, 0)));
export const share = v.pipe(amount, v.maxValue(1));
export const tile = v.pipe(
  amount,
  v.check((value) => value === 0 || isTile(value)),
);
export const day = v.object({ date: v.pipe(v.string(), v.isoDate()), zone: v.number() });
export const gameId = v.pipe(v.string(), v.regex(/^[^/\\]+$/));

const side = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(LIMITS.minSide),
  v.maxValue(LIMITS.maxSide),
);
export const table = {
  rules: v.picklist(RULE_SET_NAMES),
  size: v.object({ rows: side, cols: side }),
  spawner: v.picklist(SPAWNERS),
};
export const bestScore = {
  ...table,
  assisted: v.boolean(),
  fourRate: share,
  goal: v.nullable(tile),
  score: amount,
};
