import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createEngine, LIMITS, writeGame } from '../../src/index.ts';
import { expectError } from '../game/helpers.ts';

const engine = await createEngine();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

const SAMPLES = {
  'a save': fixture('save-1.kibitz'),
  'an old replay': fixture('verse-old-4x4.txt'),
  'a replay': '2x3-1_00000g¾û7',
  "the original's save": fixture('original-save.json'),
  'a board': 'Brett für Jörg\n2 4\n. 8',
  'a drawn board': '┌──┬──┐\n│ 2│  │\n├──┼──┤\n│  │ 4│\n└──┴──┘',
  'a board code': '0012',
};

const WAYS_TO_SAVE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'a string with a mark': (text) => `\ufeff${text}`,
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16BE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  CRLF: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  CR: (text) => `${text}\n`.replaceAll('\n', '\r'),
  'blank lines around it': (text) => `\n\n${text}\n  \n`,
  'a JSON string': (text) => JSON.stringify(text),
  'a code fence': (text) => `\`\`\`\n${text}\n\`\`\`\n`,
};

describe.each(Object.entries(SAMPLES))('%s', (_, text) => {
  const read = (input) => writeGame(engine.readGame(input, { seed: 1 }));

  test.each(Object.entries(WAYS_TO_SAVE))('reads the same as %s', (_, save) => {
    expect(read(save(text))).toBe(read(text));
  });
});

test.each([
  ['size', () => new Uint8Array(LIMITS.maxInputBytes + 1), /over the limit of 32 MiB/],
  ['size for a board', () => '2 '.repeat(LIMITS.maxBoardBytes), /over the limit of 1 MiB/],
  ['cells', () => '2 '.repeat(100_000), /too long for a board of up to 12×12/],
  ['moves', () => `replay_${'a'.repeat(LIMITS.maxMoves + 3)}`, /at most 5,000,000 moves/],
  ['nesting', () => '['.repeat(LIMITS.maxNesting + 1), /nested at most 16 deep/],
])(
  'input past the limit on %s is refused',
  (_, make, message) => {
    expectError(() => engine.readGame(make()), 'limit-exceeded', message);
  },
  30_000,
);

test('an error never passes on an escape code', () => {
  for (const text of ['2 \x1b[2J\n0 0', '[\x1b[2J]', '\u202eabc def']) {
    expect(() => engine.readGame(text)).toThrow(/^[^\p{Cc}\p{Cf}]+$/u);
  }
});
