import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEngine, isMarkedDown, isMistake, readBoard } from '../../src/index.ts';

const engine = await createEngine();

const SIZES = [
  [2, 2],
  [2, 4],
  [3, 3],
  [4, 3],
  [4, 4],
  [3, 5],
  [5, 5],
  [12, 12],
];

/** Crowded boards of every kind, with a legal move. */
const crowded = fc
  .constantFrom(...SIZES)
  .chain(([rows, cols]) => {
    const tile = fc
      .integer({ min: 1, max: Math.min(rows * cols - 1, 9) })
      .map((power) => 2 ** power);
    const cells = fc.array(tile, { minLength: rows * cols, maxLength: rows * cols });
    const gaps = fc.array(fc.nat(rows * cols - 1), { maxLength: 3 });
    return fc
      .tuple(cells, gaps)
      .map(([tiles, empty]) =>
        Array.from({ length: rows }, (_, y) =>
          Array.from({ length: cols }, (_, x) =>
            empty.includes(y * cols + x) ? 0 : tiles[y * cols + x],
          ),
        ),
      );
  })
  .filter((board) => engine.legalMoves(board).length > 0);
const level = fc.constantFrom('fast', 'normal');
const fourRate = fc.constantFrom(0.1, 0.5);

const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns });
const topOf = (board) => Math.max(...board.flat());
const after = (board, direction) => engine.slide(board, direction).board;

describe('on every kind of board', () => {
  test('a move that wins is the hint, and is graded best', () =>
    holds(60, crowded, level, async (board, level) => {
      const goal = 2 * topOf(board);
      const wins = engine.legalMoves(board).filter((way) => topOf(after(board, way)) === goal);
      fc.pre(goal >= 8 && wins.length > 0);
      const { best, moves, target } = await engine.analyze(board, { level, goal });
      expect(wins).toContain(best);
      expect([target, moves[0].reach]).toEqual([goal, 1]);
      for (const way of wins) {
        expect((await engine.gradeMove(board, way, { level, goal })).grade).toBe('best');
      }
    }));

  test('certain death is never chosen over a chance, and reach never rises down the list', () =>
    holds(200, crowded, level, fourRate, async (board, level, fourRate) => {
      const { moves, target } = await engine.analyze(board, { level, fourRate });
      expect(moves[0].risk < 1).toBe(moves.some(({ risk }) => risk < 1));
      expect(target).toBeGreaterThanOrEqual(2 * topOf(board));
      const reaches = moves.map(({ reach }) => reach);
      expect(reaches).toEqual(reaches.toSorted((a, b) => b - a));
      expect(reaches.every((reach) => reach >= 0 && reach <= 1)).toBe(true);
    }));

  test('no fault is found with the hint, nor with a move that costs nothing', () =>
    holds(100, crowded, level, fourRate, async (board, level, fourRate) => {
      const { moves } = await engine.analyze(board, { level, fourRate });
      for (const [rank, { direction }] of moves.entries()) {
        const verdict = await engine.gradeMove(board, direction, { level, fourRate });
        if (rank === 0) expect(verdict.grade).toBe('best');
        if (!isMarkedDown(verdict.grade)) continue;
        expect(verdict.best).toBe(moves[0].direction);
        expect(verdict.cost).toBeGreaterThan(0);
      }
    }));
});

describe('a verdict', () => {
  test('praises the win of a game', async () => {
    const won = engine.newGame({ board: readBoard('1413/4134/3525/aa65') }).move('left');
    expect(await engine.review(won)).toMatchObject({ accuracy: 100, counts: { best: 1 } });
  });

  test('rechecks praise on a crowded board', async () => {
    const board = readBoard(
      '1024 8 64 16 2/16384 2 256 8 4/16 1024 16384 128 64/4096 128 2 16384 0/16384 4096 64 2048 16',
    );
    const { grade, best } = await engine.gradeMove(board, 'right', { level: 'max' });
    expect([grade, best]).toEqual(['blunder', 'down']);
  });

  test('spares a harmless move with small tiles', async () => {
    const board = readBoard('2 . . ./. . . 4/. 4 4 8/128 64 32 16');
    expect(isMarkedDown((await engine.gradeMove(board, 'left')).grade)).toBe(false);
  });

  test('marks down a move that multiplies a small danger, but calls it no blunder', async () => {
    const board = readBoard('1024 256 64 16/4 32 8 2/2 4 . ./. . . .');
    const { grade, reason, cost, cells } = await engine.gradeMove(board, 'down');
    expect(cost).toBeLessThan(0.1);
    expect(['inaccuracy', 'mistake']).toContain(grade);
    expect({ reason, cells }).toEqual({
      reason: { kind: 'leaves-corner', tile: 1024 },
      cells: [0],
    });
  });

  test('is of the board as it was at the call', async () => {
    const board = readBoard('300/621/872').map((row) => [...row]);
    const expected = await engine.gradeMove(board, 'up');
    const pending = engine.gradeMove(board, 'up');
    board[2].fill(0);
    expect(await pending).toEqual(expected);
  });

  test('says where the heuristic cannot tell', async () => {
    const unsureOn = async (size) =>
      (await engine.analyze(engine.newGame({ size, seed: 1 }).board, { explain: true })).unsure;
    expect([await unsureOn(4), await unsureOn(6), await unsureOn(12)]).toEqual([
      undefined,
      true,
      true,
    ]);
  });
});

describe('the target', () => {
  test.each([
    ['1000/0000/0000/0001', null, 2048],
    ['1000/0000/0000/0001', 64, 64],
    ['b000/0000/0000/0001', 2048, 4096],
    ['100/000/001', null, 256],
  ])('on %s with the goal %s is %i', async (code, goal, target) => {
    expect((await engine.analyze(readBoard(code), { goal })).target).toBe(target);
  });

  test('is all but sure from an opening, and out of reach on too small a board', async () => {
    const reachOn = async (size) =>
      (await engine.analyze(engine.newGame({ size, seed: 1 }).board, { goal: 2048 })).moves[0]
        .reach;
    expect(await reachOn(4)).toBeGreaterThan(0.97);
    expect(await reachOn(5)).toBeGreaterThan(0.97);
    expect(await reachOn(3)).toBeLessThan(0.01);
    expect(await reachOn(2)).toBe(0);
  });
});

describe('a reason', () => {
  const transposed = (board) => board[0].map((_, x) => board.map((row) => row[x]));
  const around = (board, y, x) =>
    [board[y - 1]?.[x], board[y + 1]?.[x], board[y][x - 1], board[y][x + 1]].filter(
      (tile) => tile !== undefined,
    );
  const somewhere = (board, tile, fits) =>
    board.some((row, y) => row.some((held, x) => held === tile && fits(around(board, y, x))));
  const touches = (board, tile, other) => somewhere(board, tile, (next) => next.includes(other));
  const isCornered = (board) =>
    [board[0], board.at(-1)].some((row) => [row[0], row.at(-1)].includes(topOf(board)));
  const answersTo = (board) =>
    engine
      .outcomes(board)
      .map((landed) => engine.legalMoves(landed.board).map((way) => after(landed.board, way)));
  const canEnd = (board, within) =>
    within > 0 &&
    answersTo(board).some((answers) => answers.every((next) => canEnd(next, within - 1)));
  const hasGap = (board, tile, before) => {
    const y = [0, before.length - 1].find((at) =>
      [before[at][0], before[at].at(-1)].includes(tile),
    );
    return board[y].includes(0);
  };

  /** Each fact, told from the boards before and after a move by code that the engine does not share. */
  const FACTS = {
    loses: ({ board }) => answersTo(board).every((answers) => answers.length === 0),
    'risks-loss': ({ board }) => canEnd(board, 1),
    'raises-risk': ({ board }, { chance }) =>
      answersTo(board).reduce(
        (risk, answers, at) => risk + (answers.length ? 0 : [0.9, 0.1][at]),
        0,
      ) >=
      chance - 1e-9,
    'risks-trap': ({ board }, { within }) => canEnd(board, within),
    'leaves-corner': ({ board, before }) => isCornered(before) && !isCornered(board),
    'misses-corner': ({ board }) => !isCornered(board),
    'forces-move': ({ board }) =>
      answersTo(board).some((answers) => answers.length > 0 && !answers.some(isCornered)),
    'opens-row': ({ board, before }, { tile }) => hasGap(board, tile, before),
    'opens-column': ({ board, before }, { tile }) =>
      hasGap(transposed(board), tile, transposed(before)),
    buries: ({ board }, { tile }) =>
      somewhere(board, tile, (next) => next.every((big) => big > 2 * tile)),
    'misses-merge': ({ motion }, { tile }) =>
      !motion.some(({ merged, value }) => merged && value === tile),
    'parts-pair': ({ board }, { tile }) => !touches(board, tile, tile),
    'breaks-chain': ({ board }, { tile, other }) => !touches(board, tile, other),
  };

  test('is true of the move played and not of the better one, and most mistakes get one', async () => {
    const verdicts = [];
    for (let seed = 1; seed <= 24; seed++) {
      const order = seed % 3 ? ['left', 'up', 'right', 'down'] : ['up', 'left', 'right', 'down'];
      let game = engine.newGame({ size: 3 + (seed % 2), seed });
      while (game.status === 'playing') {
        game = game.move(order.find((way) => engine.legalMoves(game.board).includes(way)));
      }
      const { moves } = await engine.review(game, { level: 'fast' });
      verdicts.push(...moves.map((move, at) => ({ ...move, position: game.at(at) })));
    }
    for (const { reason, cells, played, best, position } of verdicts.filter(
      (move) => move.reason,
    )) {
      const marked = cells.map((cell) => position.board.flat()[cell]);
      // Only the tiles that it names are marked, so a risk marks none.
      expect(marked.length > 0).toBe('tile' in reason);
      for (const named of [reason.tile, reason.other]) if (named) expect(marked).toContain(named);
      if (reason.kind === 'misses-merge') {
        const merging = position
          .move(best)
          .motion()
          .filter(({ merged }) => merged);
        expect(merging.map(({ from }) => from)).toEqual(expect.arrayContaining(cells));
      }
      if (reason.kind === 'misplaces' || reason.kind === 'opens-gap') {
        expect(after(position.board, played).flat()).toContain(reason.tile);
        continue;
      }
      const [ofPlayed, ofBest] = [played, best].map((way) => {
        const before = position.board;
        const sides = { before, board: after(before, way), motion: position.move(way).motion() };
        return FACTS[reason.kind](sides, reason);
      });
      expect([reason, ofPlayed, ofBest]).toEqual([reason, true, false]);
    }
    expect(verdicts.map(({ reason }) => reason?.kind)).toContain('misses-merge');
    const mistakes = verdicts.filter(({ grade }) => isMistake(grade));
    expect(mistakes.filter((move) => move.reason).length / mistakes.length).toBeGreaterThan(0.9);
  });

  test('names the greater of two risks', async () => {
    const board = readBoard('4 32 8 8/512 8 2 8/4 16 64 4/2 8 32 2');
    expect((await engine.gradeMove(board, 'right')).reason).toEqual({
      kind: 'raises-risk',
      chance: 0.9,
      against: 0.1,
    });
  });

  test('marks, of three equal tiles, the two that the better move merges', async () => {
    expect(await engine.gradeMove(readBoard('4441/1580/3670/0210'), 'down')).toMatchObject({
      best: 'right',
      reason: { kind: 'misses-merge', tile: 16 },
      cells: [1, 2],
    });
  });

  test('names a win that was passed up', async () => {
    const board = readBoard('8 0 16 4/2 64 2 16/16 256 8 256/512 512 4 64');
    const { reason } = await engine.gradeMove(board, 'up', { goal: 1024 });
    expect(reason).toEqual({ kind: 'misses-win', tile: 1024 });
  });
});

test.each([
  ['. . . ./. . 2 ./. 4 8 2/. 64 16 4', { kind: 'takes-corner', tile: 64 }],
  ['. . . ./. . . 2/2 4 . 16/128 64 32 16', { kind: 'merges', tile: 16 }],
  ['. . . ./2 . . ./4 8 32 ./256 128 64 32', { kind: 'lines-up', tile: 32 }],
  ['. . . ./. . . 8/2 4 8 ./256 64 32 .', { kind: 'fills-row', tile: 256 }],
  ['. . . ./2 . . ./2 8 4 ./256 64 32 16', { kind: 'guards-corner', tile: 256 }],
  ['2 2 8/4 32 4/2 16 2', { kind: 'avoids-loss' }],
])('the hint on %s says what it achieves', async (text, plan) => {
  expect((await engine.analyze(readBoard(text), { explain: true })).plan).toEqual(plan);
});
