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
  ['a bare board takes the rules in play', '0010/2000/4310/8652', IN_PLAY],
  ["the original's save keeps its rules", ORIGINAL, USUAL],
  ['a link keeps its rules', '#board=0010/2000/4310/8652&fours=0.3', { ...USUAL, fourRate: 0.3 }],
])('%s, for play and for advice', async (_, input, settings) => {
  for (const action of ['play', 'advise']) {
    const { controller, state } = await setUp({ game: engine.newGame(IN_PLAY) });
    await openInput(engine, controller, input)[action]();
    expect(state().game).toMatchObject({ maxTile: 256, settings });
  }
});

test('an export says all that its format cannot hold, and nothing where all fits', () => {
  const game = longerBy(engine.newGame(IN_PLAY), 3).undo();
  expect(lostInExport(game, 'verse')).toMatch(
    /rules \(1024\), .*4s \(25%\), .*goal \(1024\), .*\(hard\), its undone moves or its mark as assisted\./,
  );
  expect(lostInExport(game, 'kibitz')).toBeUndefined();
  expect(lostInExport(longerBy(engine.newGame({ size: 3 }), 3), 'verse')).toBeUndefined();
});
