import { expect, test } from 'vitest';
import { createEngine, createReferee, writeGame } from '../src/index.ts';

test('a referee plays the engine’s game, and opens its save and no other text', async () => {
  const [engine, referee] = [await createEngine(), await createReferee({ backend: 'ts' })];
  const saveBy = (maker) => writeGame(maker.newGame({ seed: 3, spawner: 'evil' }).move('left'));
  expect(saveBy(referee)).toBe(saveBy(engine));
  expect(writeGame(referee.readGame(saveBy(engine)))).toBe(saveBy(engine));
  expect(() => referee.readGame('2 4\n8 .')).toThrow('not a Kibitz save');
});
