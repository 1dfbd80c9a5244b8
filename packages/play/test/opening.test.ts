import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lostInExport, openInput } from '../src/index.ts';
import { engine, longerBy, setUp } from './support.ts';

const IN_PLAY = { rules: '1024', fourRate: 0.25, spawner: 'hard' };
const ORIGINAL = readFileSync(
  new URL('../../engine/test/fixtures/original-save.json', import.meta.url),
);
const USUAL = { rules: '2048', fourRate: 0.1, spawner: 'random' };

test.each([
  ["the original's save keeps its rules", ORIGINAL, USUAL],
  ['a link keeps its rules', '#board=0010/2000/4310/8652&fours=0.3', { ...USUAL, fourRate: 0.3 }],
])('%s, for play and for advice', async (_, input, settings) => {
  for (const action of ['play', 'advise']) {
    const { controller, state } = await setUp({ game: engine.newGame(IN_PLAY) });
    await openInput(engine, controller, input)[action]();
    expect(state().game).toMatchObject({ maxTile: 256, settings });
  }
});

test('a bare board is played under the rules in play, and advised on under the usual ones', async () => {
  for (const [action, settings] of [
    ['play', IN_PLAY],
    ['advise', USUAL],
  ]) {
    const { controller, state } = await setUp({ game: engine.newGame(IN_PLAY) });
    await openInput(engine, controller, '0010/2000/4310/8652')[action]();
    expect(state().game.settings).toMatchObject(settings);
  }
});

test('a board that is refused for a cell is offered as exponents', async () => {
  const { controller } = await setUp();
  const { problem, readings } = openInput(engine, controller, '0 1 3\n5 7 9');
  expect(problem).toMatch(/row 1/);
  expect(readings).toMatchObject([
    { label: 'Read as exponents', opened: { game: { maxTile: 512 } } },
  ]);
});

test('an export says all that its format cannot hold, and nothing where all fits', () => {
  const game = longerBy(engine.newGame(IN_PLAY), 3).undo();
  expect(lostInExport(game, 'verse')).toMatch(
    /rules \(1024\), .*4s \(25%\), .*goal \(1024\), .*\(hard\), its undone moves,? or its mark as played with help\./,
  );
  expect(lostInExport(game, 'kibitz')).toBeUndefined();
  expect(lostInExport(longerBy(engine.newGame({ size: 3 }), 3), 'verse')).toBeUndefined();
});
