import { expect, test } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';

const engine = await createEngine();
const doubled = (board) => board.map((row) => row.map((tile) => 2 * tile));

test.each([
  ['1233/1670', 256],
  ['301/621/872', 512],
  ['a987/2345/1001', 2048],
  ['9751/5874/4642/0142', 1024],
  ['dcb1/89a3/2541/1021', 16384],
])('%s with only 2s is played and forecast as its double is with only 4s', async (code, goal) => {
  const board = readBoard(code);
  const asked = { explain: true, fourRate: 0, goal, skill: 5000 };
  const twos = await engine.analyze(board, asked);
  const fours = await engine.analyze(doubled(board), {
    ...asked,
    fourRate: 1,
    goal: 2 * goal,
    skill: 10_000,
  });

  expect(fours.best).toBe(twos.best);
  for (const [at, { chance, points, reach, yours }] of twos.moves.entries()) {
    const move = fours.moves[at];
    expect(move.chance).toBeCloseTo(chance, 6);
    expect(move.points).toBe(points && 2 * points);
    expect(move.reach).toBeCloseTo(reach, 6);
    expect(move.yours ?? 0).toBeCloseTo(yours ?? 0, 6);
  }
});

test('a 2 that is left on the board is still seen', async () => {
  const { moves } = await engine.analyze(readBoard('115/678/345'), { fourRate: 1 });
  expect(moves.map(({ direction }) => direction).sort()).toEqual(['left', 'right']);
});
