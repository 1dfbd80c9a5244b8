import { expect, test } from 'vitest';
import { createEngine, isMarkedDown, readBoard } from '../../src/index.ts';

const engine = await createEngine();
const goal = 2048;

test.each([
  ['256 256 512 1024/8 2 . 2/4 4 . ./. 2 . 2', 'right'],
  ['. 2 . ./. . . 4/2 . 4 8/1024 512 256 256', 'left'],
])('the forced win on %s is best', async (text, played) => {
  expect(await engine.gradeMove(readBoard(text), played, { goal })).toMatchObject({
    grade: 'best',
    reach: 1,
    cost: 0,
  });
});

test('a longer forced win is not marked down, though it spoils the game after it', async () => {
  const board = readBoard('1024 512 256 128/. . . 128/. . . ./2 . . .');
  expect(isMarkedDown((await engine.gradeMove(board, 'up', { goal })).grade)).toBe(false);
});

test.each([
  ['0001/0021/3452/aa63', 'left'],
  ['0123/1246/014a/003a', 'down'],
])('of two wins on %s, the hint is the one that keeps the corner', async (code, best) => {
  for (const evaluator of ['learned', 'heuristic']) {
    const analysis = await engine.analyze(readBoard(code), { goal, evaluator, explain: true });
    expect(analysis).toMatchObject({ best, plan: { kind: 'wins', tile: goal, within: 1 } });
  }
});

test('a move that puts a win off is told that it was there', async () => {
  expect(await engine.gradeMove(readBoard('0001/0021/3452/aa63'), 'up', { goal })).toMatchObject({
    grade: 'good',
    reason: { kind: 'misses-win', tile: goal },
    cells: [12, 13],
  });
});

test('with no goal, no move makes the target at once unless the best does', async () => {
  for (const text of [
    '2 4 2 0/2 0 4 2/8 16 32 0/1024 1024 64 0',
    '2 4 2 0/2 0 4 2/8 16 32 0/4 1024 1024 64',
  ]) {
    const { moves, target } = await engine.analyze(readBoard(text));
    const makes = ({ direction }) =>
      engine.slide(readBoard(text), direction).board.flat().includes(target);
    expect(makes(moves[0])).toBe(moves.some(makes));
  }
});

test.each([
  ['2 2 . ./. . . .', 2048, 0.1, true],
  ['2 2 . ./. . . .', 512, 0.1, false],
  ['2 2 . ./. . . .', 512, 0, true],
  ['2 2 . . ./. . . . .', 4096, 0.5, true],
  ['2 2 . . ./. . . . .', 2048, 0.5, false],
])('on %s, %i with %d fours is impossible: %s', async (text, goal, fourRate, isImpossible) => {
  const { moves, unchecked } = await engine.analyze(readBoard(text), { goal, fourRate });
  expect(moves.every(({ reach }) => reach === 0)).toBe(isImpossible);
  if (isImpossible) expect(unchecked).toBeUndefined();
});
