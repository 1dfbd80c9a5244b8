import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, GRADES, isMarkedDown, isMistake, readBoard } from '../../src/index.ts';

const engine = await createEngine();
const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns });

/** On each of these, a move's figures, order or grades once disagreed. */
const examples = [
  ['6521/8741/a933', {}],
  ['128 8 4/. 2 4/2 . 8', {}],
  ['4,0,0,0/32,8,2,0/512,16,32,2/4,512,128,4', { skill: 3100, goal: 2048 }],
  ['7997/4111/2130/0000', { skill: 3100, goal: 2048, fourRate: 0.3 }],
].map(([text, options]) => [{ board: readBoard(text), options }]);
const holdsOnBoards = (numRuns, check) =>
  fc.assert(fc.asyncProperty(position, check), { seed: 1, numRuns, examples });

/** A lost game by a player who takes the AI's move but for every `period`-th. */
async function lostGame([rows, cols], period, seed, fourRate = 0.1) {
  let game = engine.newGame({ size: { rows, cols }, seed, fourRate, goal: null });
  while (game.status === 'playing') {
    const legal = engine.legalMoves(game.board);
    const isLapse = game.moveCount % period === 0 || game.moveCount > 300;
    const best = !isLapse && (await engine.analyze(game.board, { level: 'fast' })).best;
    game = game.move(best || legal[(game.score / 4 + game.moveCount) % legal.length]);
  }
  return game;
}

const games = [
  await lostGame([4, 4], 2, 1),
  await lostGame([4, 4], 3, 2, 0.3),
  await lostGame([3, 4], 4, 3),
  await lostGame([3, 3], 9, 4),
  await lostGame([2, 5], 3, 5),
];

/** Mostly from near the end of a game, where the moves differ most. */
const position = fc
  .tuple(
    fc.constantFrom(...games),
    fc.nat(60),
    fc.constantFrom(undefined, 1500, 12_000),
    fc.boolean(),
  )
  .map(([game, back, skill, hasGoal]) => {
    const { board, maxTile } = game.at(Math.max(game.moveCount - 1 - back, 0));
    return {
      board,
      options: {
        fourRate: game.settings.fourRate,
        skill,
        goal: hasGoal ? Math.max(2 * maxTile, 8) : null,
      },
    };
  });

describe('on one board', () => {
  test('a move that reads worse is never graded better, and a fall of 3 in 10 is a mistake', () =>
    holdsOnBoards(150, async ({ board, options }) => {
      const { moves } = await engine.analyze(board, { ...options, explain: true });
      fc.pre(moves[0].stake !== undefined);
      for (const [at, { stake, grade, yours = 0, risk }] of moves.entries()) {
        const above = moves[Math.max(at - 1, 0)];
        expect([stake.kind, stake.tile]).toEqual([above.stake.kind, above.stake.tile]);
        expect(stake.value).toBeLessThanOrEqual(above.stake.value);
        expect(GRADES.indexOf(grade)).toBeGreaterThanOrEqual(GRADES.indexOf(above.grade));
        expect(yours).toBeLessThanOrEqual(1 - risk);
        // Rounded to tenths, a fall of a little over 0.2 can read as 3 in 10.
        if (stake.tile && moves[0].stake.value - stake.value > 0.2)
          expect(isMistake(grade)).toBe(true);
      }
    }));

  test('every way of asking gives a move one grade, and nearly one figure', () =>
    holdsOnBoards(100, async ({ board, options }) => {
      const plain = await engine.analyze(board, options);
      for (const move of (await engine.analyze(board, { ...options, explain: true })).moves) {
        const verdict = await engine.gradeMove(board, move.direction, options);
        expect(verdict.grade).toBe(move.grade);
        for (const { stake, reach } of [
          verdict,
          plain.moves.find(({ direction }) => direction === move.direction),
        ]) {
          expect([stake?.kind, stake?.tile]).toEqual([move.stake?.kind, move.stake?.tile]);
          expect(Math.abs(reach - move.reach)).toBeLessThan(0.15);
          if (stake?.tile) expect(Math.abs(stake.value - move.stake.value)).toBeLessThan(0.15);
        }
      }
    }));
});

test('a lost game has one story, which agrees with its grades', () =>
  holds(
    16,
    fc.constantFrom([2, 4], [3, 3], [4, 4]),
    fc.integer({ min: 1, max: 3 }),
    fc.nat(),
    async (size, period, seed) => {
      const { moves, ending, keyMove, turningPoints } = await engine.review(
        await lostGame(size, period, seed),
        { level: 'fast' },
      );
      if (moves.at(-1).grade === 'blunder') expect(ending.cause).toBe('move');
      if (ending.cause === 'move')
        expect([ending.move, isMistake(moves[keyMove].grade)]).toEqual([keyMove, true]);
      expect(keyMove !== undefined).toBe(moves.some(({ grade }) => isMarkedDown(grade)));
      if (keyMove === undefined) return;
      expect(turningPoints).toContain(keyMove);
      expect(isMistake(moves[keyMove].grade)).toBe(moves.some(({ grade }) => isMistake(grade)));
    },
  ));

test.each([
  ['9000/0000/0000/0001', {}, { kind: 'reach', tile: 2048 }],
  ['9000/0000/0000/0001', { skill: 9000 }, { kind: 'yours', tile: 1024 }],
  ['9900/0000/0000/0001', { skill: 9000 }, { kind: 'yours', tile: 2048 }],
  ['9000/0000/0000/0001', { skill: 9000, spawner: 'evil' }, { kind: 'safety' }],
  ['edb6/ca95/2300/2110', { skill: 9000 }, { kind: 'twin', tile: 512 }],
  ['2031/2345/c876', {}, { kind: 'points' }],
  ['300/621/872', { goal: 512 }, { kind: 'reach', tile: 512 }],
  ['01021/12343/56789/edcba/fghij', {}, { kind: 'safety' }],
])('on %s with %o the stake is %o', async (code, options, stake) => {
  expect((await engine.analyze(readBoard(code), options)).moves[0].stake).toEqual({
    ...stake,
    value: expect.any(Number),
    cost: 0,
  });
});

test('2×3 is played perfectly for its goal', async () => {
  const { evaluator, moves } = await engine.analyze(readBoard('32 4 16/8 4 2'), { goal: 64 });
  expect(evaluator).toBe('solved');
  expect(moves.map(({ direction, reach }) => [direction, reach])).toEqual([
    ['up', expect.closeTo(0.9, 2)],
    ['down', expect.closeTo(0.08, 2)],
  ]);
});

test('what the better move achieves is never what the move played did', async () => {
  // Left and up both merge two 128s.
  const board = readBoard('512 128 4 32/. 128 128 16/4 32 4 2/2 . 4 2');
  const { best, plan } = await engine.gradeMove(board, 'up', { fourRate: 0.3 });
  expect([best, plan]).toEqual(['left', { kind: 'guards-corner', tile: 512 }]);
});

test('the largest tile in its corner is never said to be in the way', async () => {
  const { moves } = await engine.analyze(readBoard('1020/1213/789a/edcb'), { explain: true });
  expect(moves.some(({ grade }) => isMarkedDown(grade))).toBe(true);
  expect(moves.filter(({ reason }) => reason?.kind === 'misplaces' && reason.tile > 128)).toEqual(
    [],
  );
});
