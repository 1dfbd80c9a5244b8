import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, readBoard } from '@kibitz/engine';
import { FORMATIONS, writeTable } from '@kibitz/engine/internal';
import { afterAll, describe, expect, test } from 'vitest';
import { findReached, firstLayers, keepBest } from '../src/solve/cut.ts';
import { readPositions } from '../src/solve/positions.ts';
import { SmallBoardSolver } from '../src/solve/small-board.ts';
import { Solution } from '../src/solve/solution.ts';

const LOOSE_BLOCK = FORMATIONS.find(({ name }) => name === 'block').layouts;
const PLAIN_BLOCK = LOOSE_BLOCK.slice(0, 1);
const engine = await createEngine();
const folder = mkdtempSync(join(tmpdir(), 'kibitz-solve-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Expectimax over the public rules. `settle` values a board just after a move, or gives undefined. */
function naiveSolver(fourRate, settle, countsPoints) {
  const known = new Map();
  const afterMove = (board, direction) => {
    const { board: moved, gained } = engine.slide(board, direction);
    if (!known.has(String(moved))) known.set(String(moved), settle(moved) ?? overTiles(moved));
    return known.get(String(moved)) + (countsPoints ? gained : 0);
  };
  const overTiles = (moved) =>
    engine.outcomes(moved, fourRate).reduce((sum, { board, chance }) => {
      const values = engine.legalMoves(board).map((direction) => afterMove(board, direction));
      return sum + chance * Math.max(0, ...values);
    }, 0);
  return afterMove;
}

describe('the block', () => {
  const small = { name: 'block', twin: 8, fourRate: 0.3, spare: 2 };

  test.each([
    ['plain', PLAIN_BLOCK],
    ['loose', LOOSE_BLOCK],
  ])('%s, it agrees with a naive expectimax', (_, layouts) => {
    const solution = new Solution({ ...small, layouts }, folder);
    solution.solve(() => {});
    const marks = { 512: 'A', 256: 'B', 128: 'C', 64: 'D', 32: 'E' };
    const naive = naiveSolver(small.fourRate, (board) => {
      const cells = board.flat();
      const shown = board.map((row) => row.map((tile) => marks[tile] ?? (tile === 8 ? 'F' : '.')));
      const layout = shown.map((row) => row.join('')).join('/');
      const sum = cells.reduce((total, tile) => total + tile) - 1000;
      if (['ABC./DEFF/..../....', 'ABC./DEF./..F./....'].includes(layout)) return 1;
      const isAllowed = layouts.some((each) => each.replaceAll('*', '.') === layout);
      return isAllowed && sum <= small.twin + small.spare ? undefined : 0;
    });
    for (const code of ['9871/6532/0000/0100', '9870/6530/1000/1100', '9871/6531/0010/0000']) {
      const board = readBoard(code);
      const chances = solution.chances(board);
      expect(Math.max(...Object.values(chances))).toBeGreaterThan(0.01);
      for (const direction of engine.legalMoves(board)) {
        expect(chances[direction] ?? 0).toBeCloseTo(naive(board, direction), 3);
      }
    }
  });

  test('five tiles are solved toward the start that they give the block', () => {
    const next = new Solution({ ...small, layouts: PLAIN_BLOCK }, folder);
    next.solve(() => {});
    const layouts = FORMATIONS.find(({ name }) => name === 'five').layouts;
    const five = { ...small, name: 'five', layouts, next: { formation: next.problem, floor: 0 } };
    const solution = new Solution(five, folder);
    solution.leadInto(writeTable(next.problem, firstLayers(next, 5)), 0);
    solution.solve(() => {});

    const naive = naiveSolver(small.fourRate, (board) => {
      const cells = board.flat();
      if (String([0, 1, 2, 4, 5].map((cell) => cells[cell])) !== '512,256,128,64,8') return 0;
      const sum = cells.reduce((total, tile) => total + tile) - 968;
      if (cells.lastIndexOf(8) === 5 && cells[3] !== 8) return sum <= 10 ? undefined : 0;
      if (cells[6] !== 8) return 0;
      const block = board.with(1, board[1].with(1, 32));
      return engine.outcomes(block, small.fourRate).reduce((total, { board, chance }) => {
        return total + chance * Math.max(0, ...Object.values(next.chances(board)));
      }, 0);
    });
    const board = readBoard('9871/6300/0100/0000');
    const chances = solution.chances(board);
    expect(Math.max(...Object.values(chances))).toBeGreaterThan(0.003);
    for (const direction of engine.legalMoves(board)) {
      expect(chances[direction] ?? 0).toBeCloseTo(naive(board, direction), 4);
    }
  });

  test('a run that was stopped goes on to the same values, and only solves what is left', () => {
    const formation = { ...small, layouts: LOOSE_BLOCK, spare: 12 };
    const whole = new Solution(formation, join(folder, 'whole'));
    const steps = [];
    whole.solve((share) => steps.push(share));
    expect(steps.at(-1)).toBe(1);

    const stop = (share) => {
      if (share === steps[3]) throw new Error('stopped');
    };
    expect(() => new Solution(formation, folder).solve(stop)).toThrow('stopped');
    const resumed = new Solution(formation, folder);
    const rest = [];
    resumed.solve((share) => rest.push(share));
    expect(rest).toEqual(steps.slice(4));
    for (const name of readdirSync(whole.folder)) {
      const [first, second] = [whole, resumed].map((one) => readFileSync(join(one.folder, name)));
      expect(first.equals(second)).toBe(true);
    }
  });

  test('a cut keeps the boards that are worth most, in order of key', () => {
    const solution = new Solution({ ...small, layouts: LOOSE_BLOCK }, folder);
    solution.solve(() => {});
    const reached = findReached(solution, () => {});
    const { starts, keys } = keepBest(reached, 100, 4095);
    expect(keys.length).toBeGreaterThan(90);
    expect(keys.length).toBeLessThanOrEqual(100);
    const flows = { kept: [], dropped: [] };
    for (const [layer, all] of reached.entries()) {
      const kept = [...keys.subarray(starts[layer], starts[layer + 1])];
      expect(kept).toEqual(kept.toSorted((a, b) => a - b));
      for (const [at, key] of all.keys.entries()) {
        flows[kept.includes(key) ? 'kept' : 'dropped'].push(all.worths[at]);
      }
    }
    expect(Math.min(...flows.kept)).toBeGreaterThan(Math.max(...flows.dropped));
  });
});

describe('the small boards', () => {
  test.each([0.1, 0.5])('2×2 agrees with a naive expectimax, with %f 4s', (fourRate) => {
    const solver = new SmallBoardSolver({ rows: 2, cols: 2 }, fourRate);
    const board = readBoard('10/01');
    const naive = naiveSolver(fourRate, () => undefined, true);
    expect(solver.pointsAfter(board).left).toBeCloseTo(naive(board, 'left'), 3);
  });

  test('late positions of 2×4 have the values that another solver found', () => {
    const solver = new SmallBoardSolver({ rows: 2, cols: 4 }, 0.1);
    const file = new URL('../../packages/engine/test/fixtures/exact-2x4.jsonl', import.meta.url);
    const isLate = ({ board }) => board.flat().reduce((sum, tile) => sum + tile) >= 500;
    const late = readPositions(file).filter(isLate);
    expect(late.length).toBeGreaterThan(1);
    for (const { board, values } of late) {
      const ours = solver.pointsAfter(board);
      expect(Object.keys(ours)).toEqual(Object.keys(values));
      for (const move of Object.keys(values)) expect(ours[move]).toBeCloseTo(values[move], 0);
    }
  });
});
