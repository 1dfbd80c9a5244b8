import {
  type AnalyzeOptions,
  LEVELS,
  LIMITS,
  RULE_SET_NAMES,
  type Size,
  SPAWNERS,
} from '@kibitz/engine';
import { isTile, quote } from '@kibitz/play';
import { Option } from 'commander';
import type { Backend } from './engine-options.ts';
import { UsageError } from './io/failure.ts';

/** A kind of value that flags take. `read` gives undefined for text that is not one. */
interface Kind<Value> {
  readonly expected: string;
  read(text: string): Value | undefined;
}

/** What every command that asks the AI shares. */
export interface AiFlags
  extends Pick<AnalyzeOptions, 'level' | 'evaluator' | 'fourRate' | 'skill'> {
  readonly backend?: Backend;
  readonly exponents?: boolean;
  readonly json?: boolean;
}

/** What `hint` and `engine` share. */
export interface HintFlags extends AiFlags, Pick<AnalyzeOptions, 'maxNodes' | 'timeLimit'> {
  readonly goal?: number | 'none';
}

export function analyzeOptionsOf(flags: HintFlags): AnalyzeOptions {
  const { level, evaluator, fourRate, skill, maxNodes, timeLimit } = flags;
  const goal = flags.goal === 'none' ? null : flags.goal;
  return { level, evaluator, fourRate, goal, skill, maxNodes, timeLimit };
}

const MAX_THREADS = 256;
const MAX_DELAY_MS = 3_600_000;

export function flag<Value>(usage: string, description: string, kind: Kind<Value>): Option {
  const option = new Option(usage, description);
  return option.argParser((text) => {
    const value = kind.read(text.trim().toLowerCase());
    if (value !== undefined) return value;
    throw new UsageError(`${option.long} must be ${kind.expected}, not ${quote(text)}`);
  });
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return {
    expected: `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`,
    read: (text) => choices.find((choice) => choice === text),
  };
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): Kind<number> {
  return {
    expected: `a whole number from ${min} to ${max}`,
    read: (text) =>
      /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined,
  };
}

export const TILE: Kind<number> = {
  expected: `a power of two from 8 to 2^${Math.log2(LIMITS.maxTile)}, such as 2048`,
  read(text) {
    const value = wholeNumber(8, LIMITS.maxTile).read(text);
    return value && isTile(value) ? value : undefined;
  },
};

export const GOAL: Kind<number | 'none'> = {
  expected: `${TILE.expected}, or none`,
  read: (text) => (text === 'none' ? text : TILE.read(text)),
};

const SIZE: Kind<Size> = {
  expected: `N or ROWSxCOLUMNS, each from ${LIMITS.minSide} to ${LIMITS.maxSide}`,
  read(text) {
    const sides = text.split(/[x×]/).map(wholeNumber(LIMITS.minSide, LIMITS.maxSide).read);
    const [rows, cols] = [sides[0], sides.at(-1)];
    return sides.length <= 2 && rows && cols ? { rows, cols } : undefined;
  },
};

function decimal(min: number, max: number, example: number): Kind<number> {
  return {
    expected: `a number from ${min} to ${max}, such as ${example}`,
    read: (text) =>
      /^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) >= min && Number(text) <= max
        ? Number(text)
        : undefined,
  };
}

const SCORE: Kind<number> = {
  expected: 'a score above 0, such as 9000',
  read: (text) => wholeNumber(1).read(text.replace(/,(?=\d{3}\b)/g, '')),
};

const SHARE = decimal(0, 1, 0.1);

export const SECONDS = decimal(0.001, 1_000_000, 2.5);

function choiceFlag(usage: string, choices: readonly string[], byDefault: string): Option {
  const kind = oneOf(choices);
  return flag(usage, `${kind.expected} (default: ${byDefault})`, kind);
}

/** The flags that several commands take, each given its default in that command. */
export const shared = {
  rules: (byDefault: string): Option => choiceFlag('--rules <name>', RULE_SET_NAMES, byDefault),
  size: (byDefault: string): Option =>
    flag('--size <size>', `N or RxC, each from 2 to 12 (default: ${byDefault})`, SIZE),
  fourRate: (byDefault: string): Option =>
    flag('--four-rate <share>', `the share of 4s, 0 to 1 (default: ${byDefault})`, SHARE),
  spawner: (): Option => choiceFlag('--spawner <name>', SPAWNERS, 'random'),
  skill: (byDefault: string): Option =>
    flag(
      '--skill <score>',
      `the player's median score, for their own chances (default: ${byDefault})`,
      SCORE,
    ),
  level: (): Option => choiceFlag('--level <level>', LEVELS, 'normal'),
  evaluator: (): Option =>
    choiceFlag('--evaluator <name>', ['auto', 'heuristic', 'learned'], 'auto'),
  backend: (): Option => choiceFlag('--backend <name>', ['auto', 'wasm', 'ts'], 'auto'),
  delay: (description: string): Option =>
    flag('--delay <ms>', description, wholeNumber(0, MAX_DELAY_MS)),
  threads: (byDefault: string): Option =>
    flag(
      '--threads <count>',
      `threads to use (default: ${byDefault})`,
      wholeNumber(1, MAX_THREADS),
    ),
  exponents: (): Option => new Option('--exponents', "a board's numbers are exponents, as 3 for 8"),
  json: (): Option => new Option('--json', 'write JSON alone to standard output'),
};
