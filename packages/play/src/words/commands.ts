import { type Direction, KibitzError, LIMITS, type Size, type Tile } from '@kibitz/engine';
import { isTile } from '../model/games.ts';
import { quote } from './quote.ts';

export const KEY_DIRECTIONS: Readonly<Record<string, Direction | undefined>> = {
  w: 'up',
  a: 'left',
  s: 'down',
  d: 'right',
};

/** Reads the two words after `p`. */
export function parsePlacement(
  indexWord: string | undefined,
  valueWord: string | undefined,
  { rows, cols }: Size,
): Tile {
  const index = wholeNumber(indexWord);
  if (!(index < rows * cols)) {
    throw refusal(`INDEX to be a cell from 0 to ${rows * cols - 1}`, indexWord);
  }
  const value = wholeNumber(valueWord);
  if (value !== 0 && !isTile(value)) {
    const top = Math.log2(LIMITS.maxTile);
    throw refusal(`VALUE to be 0 or a power of two from 2 to 2^${top}`, valueWord);
  }
  return { index, value };
}

function wholeNumber(word: string | undefined): number {
  return /^\d+$/.test(word ?? '') ? Number(word) : Number.NaN;
}

function refusal(expected: string, word: string | undefined): KibitzError {
  const found = word ? `, not ${quote(word)}` : '';
  return new KibitzError('invalid-argument', `p INDEX VALUE: expected ${expected}${found}`);
}
