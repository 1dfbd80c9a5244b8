import { createEngine, RULE_SET_NAMES, readLink, SPAWNERS } from '@kibitz/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followsItsSeed } from '../../src/links/same-deal.ts';
import { positionLink, seedLink } from '../../src/links/write-link.ts';

const engine = await createEngine();
const SEEDED = { seed: 2048, numRuns: 300 };

const side = fc.integer({ min: 2, max: 12 });
const size = fc.record({ rows: side, cols: side });
const rules = {
  rules: fc.constantFrom(...RULE_SET_NAMES),
  spawner: fc.constantFrom(...SPAWNERS),
  fourRate: fc.constantFrom(undefined, 0, 1e-7, 0.25, 1),
  goal: fc.constantFrom(undefined, null, 512),
  seed: fc.maxSafeNat(),
};
const board = fc.tuple(size, fc.constantFrom(1, 3, 17, 48)).chain(([{ rows, cols }, top]) => {
  const cell = fc.nat(top).map((exponent) => exponent && 2 ** exponent);
  const row = fc.array(cell, { minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: rows, maxLength: rows });
});
const games = fc
  .oneof(fc.record({ ...rules, size }), fc.record({ ...rules, board }))
  .map((options) => engine.newGame(options));

const follow = (link) => engine.newGame(readLink(new URL(link, 'https://example.org').hash));

test('a link to a deal gives the same start and settings', () => {
  fc.assert(
    fc.property(games, (game) => {
      const linked = follow(seedLink(game, engine));
      expect(linked.settings).toEqual(game.settings);
      expect(linked.board).toEqual(game.board);
    }),
    SEEDED,
  );
});

test('a link to a position gives the same board and rules', () => {
  fc.assert(
    fc.property(games, (game) => {
      const linked = follow(positionLink(game));
      expect(linked.settings).toEqual({ ...game.settings, seed: expect.any(Number) });
      expect(linked.board).toEqual(game.board);
    }),
    SEEDED,
  );
});

test('a deal is offered only where the seed brought every tile', async () => {
  const game = engine.newGame({ seed: 1, spawner: 'hard' }).move('left').move('down');
  const { index, value } = game.move('right').lastStep.tile;
  const follows = (games) => Promise.all(games.map((game) => followsItsSeed(game, engine)));
  expect(await follows([game, game.undo().move('up')])).toEqual([true, true]);
  const others = [game.move('right', { index, value: 6 - value }), game.place(0, 64)];
  expect(await follows(others)).toEqual([false, false]);
});

test('a fragment that is not ours asks for no game', () => {
  expect(['', '#', '#top', '#from=mail'].map(readLink)).toEqual(Array(4).fill(undefined));
});

test.each(['#rules=1024', '#size=5&sed=1', '#goal=none'])('%s is refused, not ignored', (link) => {
  expect(() => readLink(link)).toThrow('needs a board or a seed');
});
