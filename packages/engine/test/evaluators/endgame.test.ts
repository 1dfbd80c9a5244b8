import { expect, test } from 'vitest';
import { createEngine, readBoard, twinWanted } from '../../src/index.ts';

const engine = await createEngine();

const chanceAfter = async (board, direction) => {
  const { moves } = await engine.analyze(board);
  return (
    (direction ? moves.find((move) => move.direction === direction) : moves[0])?.builds?.chance ?? 0
  );
};

async function timesBuilt(code, tries, isBuilt, fourRate = 0.1) {
  let built = 0;
  for (let seed = 1; seed <= tries; seed++) {
    let game = engine.newGame({ board: readBoard(code), goal: null, seed, fourRate });
    while (game.status === 'playing' && !isBuilt(game)) {
      game = game.move((await engine.analyze(game.board, { level: 'fast', fourRate })).best);
    }
    if (isBuilt(game)) built++;
  }
  return built;
}

// The first three are from playing on some hundreds of times, and the others are the block's exact values.
test.each([
  ['ed2a/cb39/0012/0001', 0.88],
  ['fedc/89ab/7654/1123', 1],
  ['2234/8765/9abc/gfed', 1],
  ['eda0/cb90/8721/1111', 0.812],
  ['fed0/cba0/9821/1111', 0.173],
])('the best move on %s is within 5 points of %f', async (code, truth) => {
  expect(Math.abs((await chanceAfter(readBoard(code))) - truth)).toBeLessThan(0.05);
});

test.each([
  ['1054/9841/da62/fb73', 'right'],
  ['2410/1301/19cd/5afe', 'left'],
  ['1020/1213/789a/edcb', undefined],
])('a move on %s has the mean of the chances one move later', async (code, given) => {
  const board = readBoard(code);
  const direction = given ?? (await engine.analyze(board)).best;
  let later = 0;
  for (const outcome of engine.outcomes(engine.slide(board, direction).board, 0.1)) {
    const isBuilt = twinWanted(outcome.board) !== twinWanted(board);
    later += outcome.chance * (isBuilt ? 1 : await chanceAfter(outcome.board));
  }
  expect(Math.abs((await chanceAfter(board, direction)) - later)).toBeLessThan(0.02);
});

test('the AI builds 32768 from the T, merges and all', async () => {
  expect(
    await timesBuilt('ed8a/cb79/6542/0011', 20, ({ maxTile }) => maxTile === 32_768),
  ).toBeGreaterThan(13);
});

test('with 50% fours a snake builds its twin as often as it says', async () => {
  const code = 'dcba/6789/1235/0001';
  const { moves } = await engine.analyze(readBoard(code), { fourRate: 0.5 });
  const built = await timesBuilt(code, 100, ({ maxTile }) => maxTile === 16_384, 0.5);
  expect(Math.abs(built / 100 - moves[0].builds.chance)).toBeLessThan(0.07);
  expect(built).toBeGreaterThan(84);
});

test.each([
  [0.1, undefined],
  [0.2, true],
  [0.49, true],
  [0.5, undefined],
  [0.7, true],
])("with %f fours, an endgame's chances have unchecked: %s", async (fourRate, unchecked) => {
  const analysis = await engine.analyze(readBoard('edc1/ba91/8761/1110'), { fourRate });
  expect(analysis.unchecked).toBe(unchecked);
});

test('a snake builds its twin of 1024', async () => {
  const isBuilt = ({ board }) => twinWanted(board) !== 1024;
  expect(await timesBuilt('fedc/89ab/7654/1123', 10, isBuilt)).toBeGreaterThan(7);
});

test('the work for a chance does not grow with the tiles, and the largest have none', async () => {
  const { moves } = await engine.analyze(readBoard('ZXWV/TTS1/1230/0100'), { level: 'fast' });
  expect(moves[0].reach).toBe(0);
});
