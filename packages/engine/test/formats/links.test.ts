import { expect, test } from 'vitest';
import { createEngine, readBoard, readLink } from '../../src/index.ts';
import { expectError } from '../game/helpers.ts';

const engine = await createEngine();
const LINK = 'https://example.org/kibitz/#board=0010/2000/4310/8652&spawner=hard';

test.each([
  LINK,
  `${LINK}\n`,
  LINK.slice(LINK.indexOf('#')),
  LINK.replace('0010/2000/', '0010%2F2000%2F'),
  `What now? ${LINK}.`,
  `<${LINK}>`,
  `Move 212:\n[${LINK}](${LINK})`,
])('a pasted link opens: %j', (text) => {
  const board = readBoard('0010/2000/4310/8652');
  expect(readBoard(text)).toEqual(board);
  expect(engine.readGame(text)).toMatchObject({ board, settings: { spawner: 'hard' } });
});

test("a link's deal is the page's, whatever rules the reader would choose", () => {
  const link = 'https://example.org/#seed=42&size=3x5';
  const dealt = engine.newGame({ seed: 42, size: { rows: 3, cols: 5 } });
  const { board, settings } = dealt;
  expect(engine.readGame(link, { rules: '1024', seed: 1 })).toMatchObject({ board, settings });
  expect(readBoard(link)).toEqual(board);
});

test("a shared daily line opens that day's deal", () => {
  const line = 'Kibitz daily 2026-03-14: 452 points, tile 64 https://example.org/#daily=2026-03-14';
  expect(engine.readGame(line).settings).toEqual(engine.newGame({ seed: 20260314 }).settings);
});

test('an address with none of our fields asks for nothing', () => {
  expect(readLink('https://example.org/?seed=1#top')).toBeUndefined();
});

test.each([
  ['https://example.org/#size=5', 'unreadable', /needs a board or a seed/],
  ['https://example.org/#seed=many', 'unreadable', /seed must be a number/],
  ['https://example.org/#seed=1&rules=4096', 'invalid-argument', /rules must be/],
  ['#daily=2026-02-30', 'invalid-argument', /a day such as/],
  ['#daily=2026-03-14&size=5', 'unreadable', /no other field/],
  ['#seed=1\n#seed=2', 'ambiguous', /several boards/],
])('refuses %j', (text, code, message) => {
  expectError(() => engine.readGame(text), code, message);
});

test.each(['#seed%3D42%26size%3D5', '#SEED=42&Size=5', '#from%3Dchat%26size%3d5%26seed%3d42'])(
  'a link that an app or a keyboard has changed opens: %s',
  (link) => {
    expect(readLink(link)).toEqual({ rules: '2048', seed: 42, size: { rows: 5, cols: 5 } });
    expect(engine.readGame(`Try ${link}!`).board).toEqual(
      engine.newGame({ seed: 42, size: 5 }).board,
    );
  },
);
