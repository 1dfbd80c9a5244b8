import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toGrid } from '../../src/board/grid.ts';
import { setRoot } from '../../src/core/moves.ts';
import { selectCore } from '../../src/core/select.ts';
import { createEngine, DIRECTIONS } from '../../src/index.ts';

const { slide, legalMoves } = await createEngine();

/**
 * Expectimax with no table and no pruning: the danger of a board just after a move, until new tiles
 * have added `horizon` to its sum. `atHorizon` gives the danger of the boards where it stops.
 */
function naiveDanger(board, fourRate, horizon, atHorizon) {
  const gaps = board.flatMap((row, y) => row.flatMap((tile, x) => (tile ? [] : [{ x, y }])));
  let danger = 0;
  for (const { x, y } of gaps) {
    for (const tile of [2, 4]) {
      const dealt = board.with(y, board[y].with(x, tile));
      const answers = legalMoves(dealt).map((direction) => {
        const moved = slide(dealt, direction).board;
        if (tile >= horizon) return atHorizon(moved);
        return naiveDanger(moved, fourRate, horizon - tile, atHorizon);
      });
      danger += (Math.min(1, ...answers) * (tile === 4 ? fourRate : 1 - fourRate)) / gaps.length;
    }
  }
  return danger;
}

const SHAPES = fc.constantFrom([2, 2], [2, 3], [3, 2], [2, 4], [3, 3]);
const tinyBoards = SHAPES.chain(([rows, cols]) => {
  const tile = fc.constantFrom(0, 2, 4, 8, 16, 32, 64);
  const row = fc.array(tile, { minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: rows, maxLength: rows });
});
const CASES = fc.sample(fc.tuple(tinyBoards, fc.constantFrom(0, 0.1, 0.5, 1)), {
  seed: 1,
  numRuns: 40,
});

describe.each(['wasm', 'ts'])('against a naive expectimax, on %s', async (backend) => {
  const engine = await createEngine({ backend });
  const core = await selectCore(backend);

  test('the search gives the same values once its pruning is off', () => {
    // The heuristic is set to count tiles, and all but ignore the rest.
    const tiles = (board) => board.flat().filter(Boolean).length;
    for (const [board, fourRate] of CASES) {
      setRoot(core, toGrid(board));
      core.cellCosts.fill(0, 0, 10);
      core.samples.set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
      // Effort that follows the sum is the same by every path to a board.
      core.setTiles(fourRate, 2, 4);
      core.setPruning(0, Number.MAX_VALUE);
      core.tileWeights.fill(1, 1, 64);
      core.setHeuristic(1e9, 0, 0, 0);
      core.useHeuristic(1e9);
      core.begin(18);
      const atHorizon = (moved) => tiles(moved) / (tiles(moved) + tiles(board) + 1);
      for (const direction of legalMoves(board)) {
        const expected = naiveDanger(slide(board, direction).board, fourRate, 6, atHorizon);
        expect(core.rateMove(DIRECTIONS.indexOf(direction), 6)).toBeCloseTo(expected, 7);
      }
    }
  });

  test('an analysis has the exact risk, and promises no more than that leaves', async () => {
    for (const [board, fourRate] of CASES) {
      const { moves } = await engine.analyze(board, { level: 'fast', fourRate });
      for (const { direction, risk, chance } of moves) {
        const lost = naiveDanger(slide(board, direction).board, fourRate, 2, () => 0);
        expect(risk).toBeCloseTo(lost, 12);
        expect(chance).toBeLessThanOrEqual(1 - lost + 1e-12);
      }
    }
  });
});
