import { describe, expect, test } from 'vitest';
import { createEngine, isMarkedDown, isMistake, readBoard, twinWanted } from '../../src/index.ts';
import { exactPositions, orientations } from '../evaluators/exact-positions.ts';

const engine = await createEngine();

describe('the tile being built', () => {
  test.each([
    ['fc00/3210/1000/0000', 16_384],
    ['fec0/3210/1000/0000', 8192],
    ['fec2/db13/0012/0001', 1024],
  ])('between endgames on %s is %i, at about the chance of one last 512', async (code, tile) => {
    const [{ builds, reach }] = (await engine.analyze(readBoard(code))).moves;
    expect(builds).toEqual({ tile, chance: expect.closeTo(0.8, 1), first: true });
    expect(reach).toBeLessThan(0.15);
  });

  test.each([
    ['edb6/ca95/2300/2110', 512, true],
    ['fdb6/ca85/2300/2110', 256, true],
    ['edb8/ca95/2300/2110', 512, undefined],
    ['edca/3189/0104/0021', 256, true],
    ['fedc/34ab/1200/1000', 1024, false],
    ['gfe2/dcb3/0012/0001', 2048, false],
  ])('on %s is %i', async (code, tile, isExact) => {
    const { moves, exact = false } = await engine.analyze(readBoard(code));
    expect(twinWanted(readBoard(code))).toBe(tile);
    if (isExact !== undefined) expect(exact).toBe(isExact);
    for (const { builds, exact } of moves) {
      expect(builds.tile).toBe(tile);
      if (exact) expect(builds).toEqual(exact);
    }
  });

  test.each(['edb6/ca45/2300/2110', 'edb6/cc95/2300/2110', 'edb60/ca950/23000/21100'])(
    'on %s is none',
    async (code) => {
      expect((await engine.analyze(readBoard(code))).moves[0].builds).toBeUndefined();
    },
  );

  test('has an estimate for a move that leaves the table, and is built only once it has merged', async () => {
    const { moves } = await engine.analyze(readBoard('dcb2/a981/7760/1100'));
    const left = moves.find(({ direction }) => direction === 'left');
    expect(left.exact).toBeUndefined();
    expect(left.builds.chance).toBeLessThan(moves[0].builds.chance);
    expect((await engine.analyze(readBoard('dcb2/a988/1230/1100'))).moves[0].builds).toEqual({
      tile: 256,
      chance: 1,
    });
  });
});

describe('the snake', () => {
  const positions = exactPositions('snake').map((position, at) => {
    const { board, moves } = orientations(position.board)[at % 8];
    return { ...position, board, best: moves[position.best] };
  });

  test('has exact values at or above those with every tile locked, and its best moves pass', async () => {
    let [exact, markedDown] = [0, 0];
    for (const { board, tile, best, most } of positions) {
      const move = (await engine.analyze(board)).moves.find(({ direction }) => direction === best);
      if (isMarkedDown((await engine.gradeMove(board, best)).grade)) markedDown++;
      if (!move.exact) continue;
      exact++;
      expect(move.exact.tile).toBe(tile);
      expect(move.exact.chance).toBeGreaterThan(most - 0.002);
    }
    expect(exact).toBeGreaterThanOrEqual(0.9 * positions.length);
    expect(markedDown).toBeLessThanOrEqual(0.02 * positions.length);
  });

  test('is never measured against leaving it', async () => {
    let game = engine.newGame({ board: readBoard('fedc/34ab/1200/1000'), goal: null, seed: 1 });
    while (game.moveCount < 60 && game.status === 'playing') {
      const { moves } = await engine.analyze(game.board, { level: 'fast' });
      const [top] = game.board;
      const keeps = moves.find(
        ({ direction }) => String(engine.slide(game.board, direction).board[0]) === String(top),
      );
      if (!keeps || keeps.chance < moves[0].chance / 2) break;
      expect(
        isMistake((await engine.gradeMove(game.board, keeps.direction, { level: 'fast' })).grade),
      ).toBe(false);
      game = game.move(keeps.direction);
    }
    expect(game.moveCount).toBeGreaterThan(10);
  });
});

test('a review lists each endgame, with figures that add up', async () => {
  let game = engine.newGame({ board: readBoard('edc2/ba83/6542/1001'), goal: null, seed: 1 });
  let slip = -1;
  while (twinWanted(game.board) === 256 || game.moveCount < 120) {
    const { moves } = await engine.analyze(game.board, { level: 'fast', explain: true });
    const miss = slip < 0 && moves.find(({ grade, exact }) => grade === 'inaccuracy' && exact);
    if (miss) slip = game.moveCount;
    game = game.move((miss || moves[0]).direction);
  }
  const { endgames, moves } = await engine.review(game, { level: 'fast' });
  const [first, second] = endgames;
  expect(endgames).toMatchObject([
    { from: 0, tile: 256, formation: 'block', built: true, worstMiss: slip },
    {
      from: first.to,
      to: game.moveCount,
      tile: 512,
      built: false,
      matchRate: 1,
      worstMiss: undefined,
    },
  ]);
  const choices = moves.slice(0, first.to).filter(({ anyMove }) => !anyMove).length;
  expect(first.matchRate).toBe(1 - 1 / choices);
  expect(first.givenAway).toBeCloseTo(moves[slip].buildsCost, 9);
  expect(first.chance - first.givenAway + first.luck).toBeCloseTo(1, 9);
  expect(second.chance + second.luck).toBeCloseTo(moves.at(-1).builds.chance, 9);
});
