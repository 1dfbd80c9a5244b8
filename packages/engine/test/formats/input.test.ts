import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createEngine, LIMITS, readBoard, writeGame } from '../../src/index.ts';
import { expectError } from '../game/helpers.ts';

const engine = await createEngine();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

const SAMPLES = {
  'a save': fixture('save-1.kibitz'),
  'an old replay': fixture('verse-old-4x4.txt'),
  'a replay': '2x3-1_00000g¾û7',
  'a 2048next replay': fixture('next-two-moves.txt'),
  'an andstatus game': fixture('andstatus-two-moves.json'),
  'a link': 'https://example.org/#seed=7&size=3x4',
  "the original's save": fixture('original-save.json'),
  'a board': 'Brett für Jörg\n2 4\n. 8',
  'a drawn board': '┌──┬──┐\n│ 2│  │\n├──┼──┤\n│  │ 4│\n└──┴──┘',
  'a board code': '0012',
};

const WAYS_TO_SAVE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'a string with a mark': (text) => `\ufeff${text}`,
  'UTF-16LE with a mark': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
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
])('input past the limit on %s is refused', (_, make, message) => {
  expectError(() => engine.readGame(make()), 'limit-exceeded', message);
});

test("the original's save has the original's rules", () => {
  const game = engine.readGame(SAMPLES["the original's save"], { rules: '1024' });
  expect(game.settings).toMatchObject({ rules: '2048', fourRate: 0.1 });
});

test("Windows' own dashes and quotes are read", () => {
  const bytes = Buffer.from('\x932 \x96 / \x97 4\x94', 'latin1');
  expect(engine.readGame(bytes).board.flat()).toEqual([2, 0, 0, 4]);
});

describe('a kind of file that is not read', () => {
  test.each([
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'a PNG image'],
    ['\xff\xd8\xff\xe0\0\x10JFIF', 'a JPEG image'],
    ['\0\0\0\x18ftypheic', 'a photo or a video'],
    ['%PDF-1.7\n', 'a PDF document'],
    ['PK\x03\x04\x14\0', 'a zip archive'],
    ['\x1f\x8b\x08\0', 'a gzip archive'],
    ['{\\rtf1\\ansi 2 4\\par}', 'a rich text document'],
    ['{"kind":"kibitz backup","texts":{}}', 'a backup to restore'],
    ['2\0 \x004\0\n\x008\0 \0.\0', 'UTF-16 text with no byte-order mark'],
    ['\x002\0 \x004\0\n\x008\0 \0.', 'UTF-16 text with no byte-order mark'],
    ['RPL1D\0\x02\0\x01', 'a 2048next replay in binary form'],
    ['REPLAY_v4C_S!!"!', 'a 2048next replay of another version'],
    ['\x10\0\x01\0\0\x21\0\0\x9a\x02\x05\xf3\x11'.repeat(9), 'a binary file'],
  ])('is named, whatever its size: %j', (start, kind) => {
    const head = Buffer.from(start, 'latin1');
    for (const size of [head.length, LIMITS.maxBoardBytes + 1, LIMITS.maxInputBytes + 1]) {
      const bytes = Buffer.concat([head], size);
      expectError(() => engine.readGame(bytes), 'unreadable', `^this is ${kind}`);
    }
    expectError(() => readBoard(head), 'unreadable', `^this is ${kind}`);
  });
});

test('an error never passes on an escape code', () => {
  for (const text of ['2 \x1b[2J\n0 0', '[\x1b[2J]', '\u202eabc def']) {
    expect(() => engine.readGame(text)).toThrow(/^[^\p{Cc}\p{Cf}]+$/u);
  }
});
