import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, readBoard } from '@kibitz/engine';
import {
  BOOKS,
  bookFile,
  ENDGAME_SHAPE,
  maskOf,
  packData,
  readLayout,
  stageOf,
  toGrid,
  weightCount,
} from '@kibitz/engine/internal';
import { afterAll, expect, test } from 'vitest';
import { dataPath, readData } from '../src/data-files.ts';
import { entriesOf, writeBook } from '../src/late/book.ts';
import { flowForward, layerOf, solveBackward } from '../src/late/climb.ts';
import { createFlow } from '../src/late/flow.ts';
import { climbOf, LEARNING } from '../src/late/plan.ts';
import { seededRandom } from '../src/seeds.ts';
import { Solution } from '../src/solve/solution.ts';

const engine = await createEngine();
const flow = createFlow(0.1);
const network = new Int16Array((await readData(dataPath('endgame.bin'))).buffer);
const folder = mkdtempSync(join(tmpdir(), 'kibitz-flow-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Solves from a board just after a move. */
function solveFrom(board, stages, boards, twin, effort = LEARNING) {
  const grid = toGrid(board);
  const starts = [{ cells: grid.cells, flow: 1 }];
  const climb = {
    ...climbOf(stageOf(grid), stages, boards, [], effort),
    styles: [],
    mutants: 0,
    starts,
    twin,
  };
  flow.forgetSolved();
  flowForward(flow, climb, seededRandom(1));
  solveBackward(flow, climb);
  return { climb, value: flow.solved(layerOf(climb, grid.cells)).value(0) };
}

test('with the large tiles locked and every board kept, it agrees with the dense solver', () => {
  const layouts = ['ABC./DEF*/..*./....'];
  const dense = new Solution({ name: 'block', twin: 8, fourRate: 0.1, spare: 40, layouts }, folder);
  dense.solve(() => {});
  const { larger, smallest, built } = readLayout(layouts[0]);
  // A network that knows nothing, which no value may then depend on.
  flow.setNetwork(new Int16Array(weightCount(ENDGAME_SHAPE)));
  flow.setLocks(maskOf([...larger, smallest]), maskOf(built));
  let compared = 0;
  for (const board of ['edc1/ba32/0000/0100', 'edc0/ba30/1000/1100'].map((code) =>
    readBoard(code),
  )) {
    flow.bytesAt(flow.LOCKS, 16).set(toGrid(board).cells);
    for (const [direction, chance] of Object.entries(dense.chances(board))) {
      const moved = engine.slide(board, direction).board;
      expect(solveFrom(moved, 1, 100_000, 8, { ...LEARNING, slip: 1 }).value).toBeCloseTo(
        chance,
        3,
      );
      compared++;
    }
  }
  flow.setLocks(0, 0);
  expect(compared).toBeGreaterThan(1);
});

test("it does not pass the record's exact value for a rough start, and comes near it from the T", () => {
  flow.setNetwork(network);
  // The record counts a twin before its merges, so its value is the higher.
  const chanceFrom = (code) => solveFrom(readBoard(code), 2, 500, 512).value;
  expect(chanceFrom('0009/0021/a2bc/03de')).toBeLessThan(0.8626);
  expect(chanceFrom('ed2a/cb39/1200/1000')).toBeGreaterThan(0.84);
});

test('the engine reads from a book the values that were solved, in any orientation and stretch', async () => {
  flow.setNetwork(network);
  const board = readBoard('ed8a/cb79/6542/0011');
  const { climb } = solveFrom(engine.slide(board, 'left').board, 1, 50);
  const entries = entriesOf(flow, climb, 4);
  entries.dangers.fill(0.25);
  const book = await packData(bookFile(BOOKS[0]).purpose, writeBook([entries], 1000));
  const data = (name) => (name === bookFile(BOOKS[0]).name ? book : readFile(dataPath(name)));
  const withBook = await createEngine({ data });
  for (const [code, direction] of [
    ['ed8a/cb79/6542/0011', 'left'],
    ['a8df/97be/2456/1100', 'right'],
    ['ec60/db50/8741/a921', 'up'],
  ]) {
    const { moves } = await withBook.analyze(readBoard(code));
    expect(moves.find((move) => move.direction === direction).value).toBeCloseTo(0.75, 2);
  }
});
