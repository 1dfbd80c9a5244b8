import { describe, expect, test } from 'vitest';
import {
  describeStep,
  formatChance,
  formatCount,
  formatDelay,
  formatOdds,
  parsePlacement,
  tileLabel,
} from '../src/index.ts';
import { engine } from './support.ts';

test.each([
  [8192, 4, '8192'],
  [131072, 4, '128k'],
  [131072, 6, '131072'],
  [1048576, 6, '1M'],
  [2 ** 31, 4, '2G'],
  [2 ** 48, 4, '256T'],
])('the tile %i in %i characters is %s', (value, width, label) => {
  expect(tileLabel(value, width)).toBe(label);
});

test('counts and speeds', () => {
  expect([999, 1000, 2 ** 40].map(formatCount)).toEqual(['999', '1,000', '1,099,511,627,776']);
  expect([0, 200, 2500].map(formatDelay)).toEqual(['flat out', '5 moves/s', '2.5 s a move']);
});

describe('chances', () => {
  test('read as 0% or 100% only when they are', () => {
    const shown = [0, 1e-9, 0.5, 0.9996, 1 - 1e-9, 1].map(formatChance);
    expect(shown).toEqual(['0%', '<1%', '50%', '99.96%', '>99%', '100%']);
  });

  test('that are estimates have no decimals', () => {
    const shown = [0, 0.004, 0.964511, 0.9996, 1].map(formatOdds);
    expect(shown).toEqual(['0%', '<1%', '96%', '>99%', '100%']);
  });
});

test('a step is told with its result', () => {
  const board = [
    [2, 2],
    [0, 0],
  ];
  const game = engine.newGame({ board }).move('left', { index: 3, value: 4 });
  expect(describeStep(game)).toBe('Left, gained 4, score 4. New 4 in row 2, column 2.');
  expect(describeStep(game.place(1, 8))).toBe('Put 8 in row 1, column 2.');
});

describe('p INDEX VALUE', () => {
  const size = { rows: 4, cols: 4 };

  test.each([0, 2, 2 ** 40])('takes the value %i', (value) => {
    expect(parsePlacement('15', `${value}`, size)).toEqual({ index: 15, value });
  });

  test.each(['16', '-1', '1.5', '0x1', '', undefined])('refuses the index %s', (index) => {
    expect(() => parsePlacement(index, '2', size)).toThrow('INDEX to be a cell from 0 to 15');
  });

  test.each(['1', '3', '-2', '1e3', `${2 ** 40 + 1}`, `${2 ** 49}`, undefined])(
    'refuses the value %s',
    (value) => expect(() => parsePlacement('0', value, size)).toThrow('a power of two'),
  );

  test('quotes a bad word short and harmless', () => {
    const word = `\x1b[2J${'a'.repeat(500)}`;
    expect(() => parsePlacement(word, '2', size)).toThrow(/not "\uFFFD\[2Ja{36}…"$/);
  });
});
