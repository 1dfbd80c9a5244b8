import { describe, expect, test } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';
import { engineWithout } from './engine-without.ts';
import { exactPositions, mean, orientations } from './exact-positions.ts';

const engine = await createEngine();
const ts = await createEngine({ backend: 'ts' });

describe.each(['exact-2x4', 'exact-3x3'])('against %s', (name) => {
  const positions = exactPositions(name);

  test('the points to come are close, and the advice gives few of them away', async () => {
    const errors = [];
    const givenAway = [];
    for (const { board, values, most } of positions) {
      const { best, moves, evaluator } = await engine.analyze(board);
      expect(evaluator).toBe('learned');
      errors.push(Math.abs(moves[0].points - values[best]) / Math.max(most, 100));
      givenAway.push((most - values[best]) / Math.max(most, 100));
    }
    expect(mean(errors)).toBeLessThan(0.05);
    expect(mean(givenAway)).toBeLessThan(0.001);
  });

  test('no optimal move is condemned, and nearly every ruinous one is', async () => {
    const isCondemned = async (board, move) =>
      ['mistake', 'blunder'].includes((await engine.gradeMove(board, move)).grade);
    const caught = [];
    for (const { board, values, best, most } of positions) {
      expect(await isCondemned(board, best)).toBe(false);
      for (const [move, points] of Object.entries(values)) {
        if (most >= 300 && points <= 0.75 * most) caught.push(await isCondemned(board, move));
      }
    }
    expect(mean(caught.map(Number))).toBeGreaterThan(0.95);
  });
});

test.each([
  ['300/621/872', 'right'],
  ['1233/1678', 'right'],
])('on %s the advice is %s', async (code, best) => {
  expect((await engine.analyze(readBoard(code))).best).toBe(best);
});

test.each(['8310/4420', '300/621/872', 'a987/2345/1001', 'b921/a830/7510'])(
  '%s is worth the same in every orientation, on both backends',
  async (code) => {
    const [first] = (await engine.analyze(readBoard(code))).moves;
    for (const { board, moves } of orientations(readBoard(code))) {
      const analysis = await engine.analyze(board);
      const same = analysis.moves.find(({ direction }) => direction === moves[first.direction]);
      expect(same.points / first.points).toBeCloseTo(1, 1);
      expect(await ts.analyze(board)).toEqual(analysis);
    }
  },
);

test.each([0, 0.1, 0.5, 1])(
  'a line that ends has its exact points, with %f 4s',
  async (fourRate) => {
    // Left merges the 8s. A 4 then ends the game, and a 2 can merge once more.
    const { moves } = await engine.analyze(readBoard('3381/7657'), { fourRate, level: 'max' });
    const { points } = moves.find(({ direction }) => direction === 'left');
    expect(points).toBeGreaterThanOrEqual(16 - 1e-3);
    if (fourRate === 1) expect(points).toBeCloseTo(16, 3);
    else expect(points).toBeGreaterThan(16 + 4 * (1 - fourRate) - 1e-3);
  },
);

test('3×4 takes its late network from 2048 on, and goes on without it', async () => {
  const { lesser, asked } = await engineWithout('3x4-late.bin');
  expect((await lesser.analyze(readBoard('a921/8730/1510'))).missing).toBeUndefined();
  expect(asked).toEqual(['3x4.bin']);
  expect(await lesser.analyze(readBoard('b921/8730/1510'))).toMatchObject({
    evaluator: 'learned',
    missing: [{ file: '3x4-late.bin' }],
  });
});

test('before 4096 on 3×4, the fifth large tile is worth far more along the short side', async () => {
  const pointsOf = async (code) => (await engine.analyze(readBoard(code))).moves[0].points;
  const [short, long] = [await pointsOf('b921/a810/7200'), await pointsOf('b972/a821/1000')];
  expect(short / long).toBeGreaterThan(1.1);
});

test('tiles that no game could make are left to the heuristic', async () => {
  expect((await engine.analyze(readBoard('f00/621/872'))).evaluator).toBe('heuristic');
});
