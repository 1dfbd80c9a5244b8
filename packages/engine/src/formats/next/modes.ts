import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { GameOptions } from '../../game/types.ts';

/** By a mode's first word, the share of 4s of those that Kibitz plays. */
const FOUR_RATES: ReadonlyMap<string, number> = new Map([
  ...'standard classic board capped limit3 limit5 timed5s practice'
    .split(' ')
    .map((word) => [word, 0.1] as const),
  ['spawn95', 0.05],
  ['spawn80', 0.2],
  ['spawn50', 0.5],
]);
/** The first word of a mode whose player chose the share, which the replay does not give. */
const OWN_SHARE = 'spawn';
const OTHER_RULES: ReadonlyMap<string, string> = new Map([
  ['obstacle', 'obstacles'],
  ['stone', 'stones'],
  ['item', 'items'],
  ['diag', 'diagonal moves'],
  ['dirlock5', 'locked directions'],
  ['fib', 'Fibonacci tiles'],
  ['nox', 'a forbidden tile'],
  ['combo', 'extra points for combos'],
]);
/** The tile that ends a capped game, where that is not 2048. */
const CAP = /^capped_\w+_pow2_(64|128|256|512|1024|4096|8192)_/;

/** With no `fourRate`, the player chose it. */
export type ModeRules = Pick<GameOptions, 'fourRate' | 'goal'>;

/** The rules of a mode such as `spawn80_4x4_pow2_undo`. It refuses one that Kibitz does not play. */
export function rulesOfMode(mode: string): ModeRules {
  const [word] = mode.split('_', 1);
  const fourRate = FOUR_RATES.get(word);
  const cap = CAP.exec(mode)?.[1];
  if (fourRate || word === OWN_SHARE) return { fourRate, goal: cap ? Number(cap) : undefined };
  throw notPlayed(`${OTHER_RULES.get(word) ?? 'unknown rules'}, as the mode ${describe(mode)}`);
}

export function notPlayed(variant: string): KibitzError {
  const message = `Kibitz does not play this 2048next variant: it has ${variant}`;
  return new KibitzError('unreadable', message);
}
