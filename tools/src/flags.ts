import { InvalidArgumentError } from 'commander';

/** Commander's parser for a flag that takes a number: `.option('--games <count>', '…', number, 5)`. */
export function number(text: string): number {
  if (text.trim() !== '' && Number(text) >= 0) return Number(text);
  throw new InvalidArgumentError('It takes a number, 0 or more.');
}
