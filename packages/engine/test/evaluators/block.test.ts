import { expect, test } from 'vitest';
import { createEngine, readBoard } from '../../src/index.ts';
import { engineWithout } from './engine-without.ts';
import { exactPositions, mean, orientations } from './exact-positions.ts';

const POSITIONS = exactPositions('formation');
const IN_TABLE = readBoard('edb6/ca95/2300/2110');
const engine = await createEngine();

const exactMoves = ({ moves }) =>
  Object.fromEntries(
    moves.filter((move) => move.exact).map((move) => [move.direction, move.exact]),
  );

test("the tables' best moves have the plain block's chances, and the advice gives little away", async () => {
  const givenAway = [];
  let exact = 0;
  for (const { board, tile, values, most } of POSITIONS) {
    const analysis = await engine.analyze(board);
    givenAway.push(most - (values[analysis.best] ?? 0));
    if (!analysis.exact) continue;
    exact++;
    expect(analysis.moves[0].exact.tile).toBe(tile);
    expect(analysis.moves[0].exact.chance).toBeCloseTo(values[analysis.best], 2);
  }
  expect(exact).toBeGreaterThan(0.8 * POSITIONS.length);
  expect(mean(givenAway)).toBeLessThan(0.0001);
});

test('no exactly best move is marked down', async () => {
  for (const { board, best } of POSITIONS) {
    expect(['best', 'good']).toContain((await engine.gradeMove(board, best)).grade);
  }
});

test('a table serves every orientation, and any large tiles that fit', async () => {
  const expected = exactMoves(await engine.analyze(IN_TABLE));
  expect(expected.up.chance).toBeCloseTo(0.8354, 2);
  for (const { board, moves } of orientations(IN_TABLE)) {
    const turned = Object.entries(expected).map(([direction, exact]) => [moves[direction], exact]);
    expect(exactMoves(await engine.analyze(board))).toEqual(Object.fromEntries(turned));
  }
  for (const code of ['fdb6/ca95/2300/2110', 'akf6/zb95/2300/2110']) {
    expect(exactMoves(await engine.analyze(readBoard(code)))).toEqual(expected);
  }
});

test.each([
  ['locked tiles that can merge', 'edb6/cc95/2300/2110', {}],
  ['the smallest locked tile elsewhere', 'ed96/cab5/2300/2110', {}],
  ['the large tiles in neither formation', 'ed3b/6ca5/2390/2110', {}],
  ['another share of 4s', 'edb6/ca95/2300/2110', { fourRate: 0.2 }],
])('nothing is called exact with %s', async (_, code, options) => {
  const analysis = await engine.analyze(readBoard(code), options);
  expect([analysis.exact, exactMoves(analysis)]).toEqual([undefined, {}]);
});

test('of the sure ways to build the last 256, it takes the best start toward 512', async () => {
  const board = readBoard('edc2/ba82/7652/1501');
  const { moves } = await engine.analyze(board);
  // Up only puts right off by a move, and the table gives both the same start.
  expect(moves.map(({ direction }) => direction).slice(2)).toEqual(['left', 'down']);
  expect(moves[0].builds.chance).toBeGreaterThan(0.9999);
  expect(moves[1].builds.chance).toBeGreaterThan(0.995);
  expect(moves[0].value).toBeCloseTo(0.833, 2);
  expect(moves[0].chance - moves[2].chance).toBeGreaterThan(0.003);
});

test('both backends agree, in the tables and in their gaps', async () => {
  const ts = await createEngine({ backend: 'ts' });
  const gaps = [
    'edb1/ca97/1718/0203',
    'ed00/cab1/2195/3421',
    'ed97/ca87/1200/2100',
    'edc2/ba82/7652/1501',
    'feb2/dca3/4512/0001',
    'fed2/cb97/6542/1311',
    'edc2/b867/1340/2311',
    'gfe2/dcb9/a812/0321',
    'edc2/ba77/2341/1210',
    'edcb/9a12/2300/2110',
    'ed2a/cb39/0012/0001',
    'ed8a/cb79/6542/0011',
    'fe9b/dc3a/2412/0001',
    'ed1a/cb2a/3211/0001',
    'hg2c/fe3b/0012/0001',
  ].map((code) => readBoard(code));
  const boards = [...POSITIONS.filter((_, at) => at % 5 === 0).map(({ board }) => board), ...gaps];
  for (const [at, board] of boards.entries()) {
    const turned = orientations(board)[at % 8].board;
    expect(await ts.analyze(turned)).toEqual(await engine.analyze(turned));
  }
});

test('each file is read only when a board needs it', async () => {
  const { lesser, asked } = await engineWithout();
  for (const [code, file] of [
    ['b987/3456/2100/1000', 'weights.bin'],
    ['ed21/0012/0001/0000', 'late.bin'],
    ['ed3b/6ca5/2380/2110', 'endgame.bin'],
    ['ed2a/cb39/0012/0001', 'book-512.bin'],
    ['edcb/659a/2300/2110', 'snake-512.bin'],
    ['edcb/658a/2300/2110', 'snake-256.bin'],
    ['edb6/ca95/2300/2110', 'block-512.bin'],
    ['edb6/ca85/2300/2110', 'block-256.bin'],
    ['edb6/ca45/2300/2110', 'five-256.bin'],
    ['fec6/dba5/2300/2110', 'block-1024.bin'],
  ]) {
    await lesser.analyze(readBoard(code), { level: 'fast' });
    expect(asked.splice(0)).toEqual([file]);
  }
});

test('without its tables the endgame network still plays the block well, and says what it lacks', async () => {
  const { lesser } = await engineWithout('block-256.bin', 'block-512.bin');
  const givenAway = [];
  for (const { board, tile, values, most } of POSITIONS) {
    const { best, exact, missing } = await lesser.analyze(board, { level: 'fast' });
    expect([exact, missing.map(({ file }) => file)]).toEqual([undefined, [`block-${tile}.bin`]]);
    givenAway.push(most - (values[best] ?? 0));
  }
  expect(mean(givenAway)).toBeLessThan(0.0005);
});

test('weights.bin alone is enough', async () => {
  const { lesser } = await engineWithout(
    'late.bin',
    'endgame.bin',
    'fours.bin',
    'fours-endgame.bin',
  );
  for (const [fourRate, files] of [
    [0.1, ['endgame.bin', 'late.bin']],
    [0.5, ['fours-endgame.bin', 'fours.bin']],
    [0.4, ['fours-endgame.bin', 'fours.bin']],
  ]) {
    expect(await lesser.analyze(IN_TABLE, { fourRate })).toMatchObject({
      evaluator: 'learned',
      missing: files.map((file) => ({ file })),
    });
  }
});
