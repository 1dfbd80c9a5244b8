import { describe, expect, test } from 'vitest';
import { createEngine, isMarkedDown, readBoard, summarizeReview } from '../../src/index.ts';

const engine = await createEngine();

/** Every `period`-th move is picked blindly, and the rest by the AI. */
async function playWithLapses(size, period, seed) {
  let game = engine.newGame({ size, seed, goal: null });
  while (game.status === 'playing' && game.moveCount < 1200) {
    const legal = engine.legalMoves(game.board);
    const blind = legal[(game.score / 4 + game.moveCount) % legal.length];
    const isLapse = (game.moveCount + 1) % period === 0;
    game = game.move(isLapse ? blind : (await engine.analyze(game.board, { level: 'fast' })).best);
  }
  return game;
}

describe('a grade', () => {
  test.each(['1234/2345/3456/0000', '123/234/000'])(
    'is best for the forced move on %s',
    async (code) => {
      expect(await engine.gradeMove(readBoard(code), 'down')).toMatchObject({
        grade: 'best',
        best: 'down',
        cost: 0,
      });
    },
  );

  test.each([3, 4, 5])('is blunder for any needless gamble on size %i', async (size) => {
    const canEndTheGame = (board, direction) => {
      const { board: moved } = engine.slide(board, direction);
      const filledWith = (tile) => moved.map((row) => row.map((value) => value || tile));
      const gaps = moved.flat().filter((value) => value === 0).length;
      return gaps === 1 && [2, 4].some((tile) => engine.legalMoves(filledWith(tile)).length === 0);
    };
    let gambles = 0;
    for (let seed = 1; seed <= 12; seed++) {
      const game = await playWithLapses(size, 1, seed);
      const { board } = game.at(game.moveCount - 1);
      const legal = engine.legalMoves(board);
      const safe = legal.filter((direction) => !canEndTheGame(board, direction));
      if (safe.length === 0) continue;
      for (const gamble of legal.filter((direction) => !safe.includes(direction))) {
        const { grade, best } = await engine.gradeMove(board, gamble);
        expect(grade).toBe('blunder');
        expect(safe).toContain(best);
        gambles++;
      }
    }
    expect(gambles).toBeGreaterThan(0);
  });

  test.each([4, 5, 8, 12])('is no fault for any opening move on size %i', async (size) => {
    for (let seed = 1; seed <= 5; seed++) {
      const { board } = engine.newGame({ size, seed });
      for (const direction of engine.legalMoves(board)) {
        const { grade, stake } = await engine.gradeMove(board, direction);
        if (size <= 5) expect(['best', 'good']).toContain(grade);
        else expect([grade, stake]).toEqual([undefined, undefined]);
      }
    }
  });

  test('is refused for a blocked move', async () => {
    await expect(engine.gradeMove(readBoard('12/00'), 'up')).rejects.toMatchObject({
      code: 'illegal-move',
    });
  });
});

describe('a review', () => {
  test.each([3, 4])('gives less accuracy to worse play on size %i', async (size) => {
    const accuracies = [];
    for (const period of [Infinity, 5, 1]) {
      accuracies.push((await engine.review(await playWithLapses(size, period, 1))).accuracy);
    }
    expect(accuracies).toEqual(accuracies.toSorted((a, b) => b - a));
    expect(accuracies[0]).toBeGreaterThan(95);
    expect(accuracies[2]).toBeLessThan(accuracies[0] - 25);
  });

  test('has no accuracy and no grades where nothing was judged', async () => {
    let game = engine.newGame({ size: 8, seed: 1 });
    while (game.moveCount < 40)
      game = game.move(engine.legalMoves(game.board).at(game.moveCount % 2));
    const { accuracy, counts, unsure, stages, keyMove } = await engine.review(game);
    expect([accuracy, stages[0].accuracy, unsure, keyMove]).toEqual([null, null, 40, undefined]);
    expect(Object.values(counts)).toEqual([0, 0, 0, 0, 0]);
  });

  test('streams the verdicts that it sums up, and picks the costliest', async () => {
    const game = await playWithLapses(4, 1, 1);
    const streamed = [];
    const review = await engine.review(game, { onMove: (move) => streamed.push(move) });
    expect(review).toEqual(summarizeReview(game, streamed));
    expect(review).toMatchObject({ board: game.board, score: game.score });
    expect(streamed.map(({ played }) => played)).toEqual(
      [...game.turns()].map(({ direction }) => direction),
    );
    expect(Object.values(review.counts).reduce((a, b) => a + b)).toBe(game.moveCount);
    const costs = streamed.map(({ grade, yoursCost }) => (isMarkedDown(grade) ? yoursCost : 0));
    expect(review.turningPoints).toContain(costs.indexOf(Math.max(...costs)));
    expect(review.turningPoints).toContain(review.keyMove);
    expect(review.turningPoints.length).toBeLessThanOrEqual(5);
  });

  test('has a stage for each tile, each ending with the move that built it', async () => {
    const game = await playWithLapses(3, 20, 1);
    const { stages } = await engine.review(game, { level: 'fast' });
    expect(stages.map(({ tile }) => tile)).toEqual(stages.map((_, at) => 32 << at));
    expect(stages.map(({ from }) => from)).toEqual([0, ...stages.slice(0, -1).map(({ to }) => to)]);
    expect(stages.at(-1)).toMatchObject({
      to: game.moveCount,
      tile: 2 * game.maxTile,
      built: false,
    });
    for (const { tile, to, built } of stages.slice(0, -1)) {
      expect([game.at(to - 1).maxTile, game.at(to).maxTile, built]).toEqual([tile / 2, tile, true]);
    }
  });

  test('counts one idea, missed again and again, as one turning point', async () => {
    const game = (await playWithLapses(4, 1, 1)).at(60);
    const costs = { 10: 0.3, 12: 0.5, 14: 0.4, 30: 0.4, 55: 0.1 };
    const moves = Array.from({ length: 60 }, (_, at) => ({
      best: 'up',
      grade: costs[at] ? 'mistake' : 'best',
      chance: 0.4,
      cost: costs[at] ?? 0,
    }));
    expect(summarizeReview(game, moves)).toMatchObject({ turningPoints: [12, 55], keyMove: 12 });
  });

  test('of a game without moves has no accuracy, and no ending', async () => {
    expect(await engine.review(engine.newGame())).toMatchObject({
      accuracy: null,
      moves: [],
      ending: undefined,
    });
  });

  test.each([
    [
      'move',
      0,
      [
        [0.2, 0.7, 'blunder'],
        [0.1, 0, 'best'],
      ],
    ],
    [
      'luck',
      1,
      [
        [0.9, 0, 'best'],
        [0.85, 0, 'best'],
      ],
    ],
    [
      'luck',
      1,
      [
        [0.5, 0.4, 'blunder'],
        [0.9, 0, 'best'],
      ],
    ],
    [
      'luck',
      1,
      [
        [0.97, 0.02, 'mistake'],
        [0.9, 0, 'best'],
      ],
    ],
    [
      'drift',
      1,
      [
        [0.2, 0, 'best'],
        [0.1, 0.001, 'good'],
      ],
    ],
  ])('lays a loss on %s at move %i (%#)', (cause, move, verdicts) => {
    const game = engine
      .newGame({ board: readBoard('34/00'), goal: null })
      .move('down', { index: 0, value: 2 })
      .move('right', { index: 0, value: 4 });
    const moves = verdicts.map(([chance, cost, grade]) => ({ chance, cost, grade }));
    expect(game.status).toBe('lost');
    expect(summarizeReview(game, moves).ending).toMatchObject({ cause, move });
  });

  test('is refused for verdicts on another game', () => {
    expect(() => summarizeReview(engine.newGame(), [{}])).toThrow(/0 moves/);
  });
});
