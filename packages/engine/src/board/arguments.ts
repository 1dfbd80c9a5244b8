import { KibitzError } from './errors.ts';
import { DIRECTIONS, type Direction } from './types.ts';

const MAX_QUOTED_LENGTH = 40;

/** Replaces control and direction characters, so that a message is safe to print. */
export function printable(text: string): string {
  if (typeof text !== 'string') throw invalidArgument('text', 'a string', text);
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
}

/** Names any value in a few safe characters, without running code that it carries. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    const ellipsis = value.length > MAX_QUOTED_LENGTH ? '…' : '';
    return `"${printable(value.slice(0, MAX_QUOTED_LENGTH))}${ellipsis}"`;
  }
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `a ${typeof value}`;
  return String(value);
}

export function invalidArgument(name: string, expected: string, value: unknown): KibitzError {
  return new KibitzError('invalid-argument', `${name} must be ${expected}, not ${describe(value)}`);
}

export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T;
  throw invalidArgument(name, `one of ${choices.join(', ')}`, value);
}

const DIRECTION_LIST = [...DIRECTIONS];

/** A direction's index. It searches a copy of the list, because a frozen array is slow to search. */
export function checkDirection(direction: Direction): number {
  const index = DIRECTION_LIST.indexOf(direction);
  if (index >= 0) return index;
  throw invalidArgument('direction', `one of ${DIRECTIONS.join(', ')}`, direction);
}

export function checkOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw invalidArgument('options', 'an object', options);
  }
}

export function checkFourRate(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw invalidArgument('the share of 4s', 'a number from 0 to 1', value);
}

export function checkWholeNumber(name: string, value: unknown, max: number): number {
  // Adding 0 turns -0 into 0.
  if (Number.isInteger(value) && (value as number) >= 0 && (value as number) <= max) {
    return (value as number) + 0;
  }
  throw invalidArgument(name, `a whole number from 0 to ${max}`, value);
}
