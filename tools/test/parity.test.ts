import { readFileSync } from 'node:fs';
import { createEngine, DIRECTIONS, readBoard } from '@kibitz/engine';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';

const wasm = await createEngine({ backend: 'wasm' });
const ts = await createEngine({ backend: 'ts' });

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const SHAPES = SIDES.flatMap((rows) => SIDES.map((cols) => [rows, cols]));

const face = (exponent) => (exponent ? 2 ** exponent : 0);
const transpose = (board) => board[0].map((_, x) => board.map((row) => row[x]));
const mirror = (board) => board.map((row) => row.toReversed());

/** The rules, written as plainly as they can be, with nothing in common with either backend. */
function referenceSlide(board, direction) {
  const vertical = direction === 'up' || direction === 'down';
  const backward = direction === 'right' || direction === 'down';
  let gained = 0;
  let lines = vertical ? transpose(board) : board;
  lines = (backward ? mirror(lines) : lines).map((line) => {
    const tiles = line.filter(Boolean);
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] !== tiles[at + 1]) continue;
      tiles.splice(at, 2, 2 * tiles[at]);
      gained += tiles[at];
    }
    return line.map((_, at) => tiles[at] ?? 0);
  });
  lines = backward ? mirror(lines) : lines;
  const moved = vertical ? transpose(lines) : lines;
  return String(moved) === String(board) ? undefined : { board: moved, gained };
}

/** Few distinct tiles, so that merges are common; sometimes open, sometimes full. */
function boards(rows, cols, lowest = fc.constantFrom(1, 1, 5, 13, 29, 37)) {
  return fc.tuple(lowest, fc.constantFrom(0, 1, 8)).chain(([least, gaps]) => {
    const tile = fc.integer({ min: -gaps, max: 3 }).map((n) => (n < 0 ? 0 : face(least + n)));
    const row = fc.array(tile, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: rows, maxLength: rows });
  });
}

describe.each([
  ['wasm', wasm],
  ['ts', ts],
])('slides on %s', (backend, engine) => {
  beforeEach(() => expect(engine.backend).toBe(backend));

  const differs = (board, direction) =>
    JSON.stringify(engine.slide(board, direction)) !==
    JSON.stringify(referenceSlide(board, direction));

  test.each([4, 2])('all 65,536 four-cell rows, %i to a board, in all directions', (perBoard) => {
    const wrong = [];
    for (let first = 0; first < 65_536; first += perBoard) {
      const board = Array.from({ length: perBoard }, (_, y) =>
        [0, 4, 8, 12].map((shift) => face(((first + y) >> shift) & 15)),
      );
      if (differs(board, 'left') || differs(board, 'right')) wrong.push(board);
      if (differs(transpose(board), 'up') || differs(transpose(board), 'down')) wrong.push(board);
    }
    expect(wrong).toEqual([]);
  });

  test('random boards of every shape, with tiles up to 2^40', () => {
    for (const [seed, [rows, cols]] of SHAPES.entries()) {
      for (const board of fc.sample(boards(rows, cols), { seed, numRuns: 12 })) {
        expect(DIRECTIONS.filter((direction) => differs(board, direction))).toEqual([]);
        expect(engine.legalMoves(board)).toEqual(
          DIRECTIONS.filter((direction) => referenceSlide(board, direction)),
        );
      }
    }
  });

  test.each([2 ** 15, 2 ** 17, 2 ** 31, 2 ** 40])('two tiles of %i merge', (tile) => {
    const empty = Array(3).fill([0, 0, 0, 0]);
    expect(engine.slide([[tile, 0, tile, 2], ...empty], 'left')).toEqual({
      board: [[2 * tile, 2, 0, 0], ...empty],
      gained: 2 * tile,
    });
  });

  test("the slides that Gabriele Cirulli's 2048 makes", () => {
    const text = readFileSync(new URL('fixtures/slides.jsonl', import.meta.url), 'utf8');
    const samples = text.trim().split('\n').map(JSON.parse);
    expect(samples).toHaveLength(180);
    for (const sample of samples) {
      for (const direction of DIRECTIONS) {
        const result = sample[direction];
        expect(engine.slide(readBoard(sample.board), direction)).toEqual(
          result ? { board: readBoard(result.board), gained: result.gained } : undefined,
        );
      }
    }
  });
});

describe('both backends', () => {
  beforeEach(() => expect([wasm.backend, ts.backend]).toEqual(['wasm', 'ts']));

  async function expectSameAnalysis(board, options) {
    const analysis = await wasm.analyze(board, options);
    expect(await ts.analyze(board, options)).toEqual(analysis);
    return analysis;
  }

  test('give the same analysis on every shape', async () => {
    for (const [seed, [rows, cols]] of SHAPES.entries()) {
      const [first, second] = fc.sample(boards(rows, cols), { seed, numRuns: 2 });
      await expectSameAnalysis(first, { level: 'fast', fourRate: 0.5 });
      await expectSameAnalysis(second, { level: 'normal' });
    }
  });

  test.each(['learned', 'heuristic'])('give the same %s analysis of any 4×4', async (evaluator) => {
    const exponent = fc.oneof(fc.nat(4), fc.nat(17), fc.nat(40));
    const row = fc.array(exponent.map(face), { minLength: 4, maxLength: 4 });
    const scattered = fc.array(row, { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(scattered, boards(4, 4)),
        fc.constantFrom(0, 0.1, 0.5, 1),
        async (board, fourRate) => {
          await expectSameAnalysis(board, { level: 'fast', evaluator, fourRate });
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  test('give the same learned analysis of any 5×5', async () => {
    const exponent = fc.oneof(fc.nat(4), fc.nat(12), fc.nat(25));
    const five = (item) => fc.array(item, { minLength: 5, maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(
        five(five(exponent.map(face))),
        fc.constantFrom(0, 0.1, 0.5, 1),
        async (board, fourRate) => {
          await expectSameAnalysis(board, { level: 'fast', evaluator: 'learned', fourRate });
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each(['normal', 'strong'])('give the same deep analysis at %s', async (level) => {
    for (const code of ['edcb/789a/3120/1010', 'gfed/9abc/5432/0011', 'b987/3456/2100/1000']) {
      expect((await expectSameAnalysis(readBoard(code), { level })).evaluator).toBe('learned');
      await expectSameAnalysis(readBoard(code), { level, evaluator: 'heuristic' });
    }
  });

  test.each(['random', 'hard', 'evil'])('play the same game against %s tiles', async (spawner) => {
    for (const size of [3, 4, 12, { rows: 2, cols: 5 }]) {
      let games = [wasm, ts].map((engine) => engine.newGame({ size, spawner, seed: 7 }));
      while (games[0].status === 'playing' && games[0].moveCount < 60) {
        const { best } = await expectSameAnalysis(games[0].board, { level: 'fast' });
        games = games.map((game) => game.move(best));
        expect(games[1].board).toEqual(games[0].board);
      }
    }
  });
});
