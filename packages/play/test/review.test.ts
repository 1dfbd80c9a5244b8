import { describe, expect, test } from 'vitest';
import { chartPoints, chartScale, createSolver, openReview, startReview } from '../src/index.ts';
import { engine, fakeClock, fakeSolver, longerBy, verdict } from './support.ts';

const replayOf = (game, clock) => openReview(game, { clock, solvers: [fakeSolver()] }).replay;

const game = longerBy(engine.newGame({ size: 7, seed: 1, fourRate: 0.5 }), 300);

describe('a review', () => {
  test.each([1, 3])('over %i solvers is the engine’s own', async (length) => {
    const solvers = Array.from({ length }, () => createSolver());
    const { review } = await startReview(game, { solvers, level: 'fast' }).finished;
    expect(review).toEqual(await engine.review(game, { level: 'fast' }));
  });

  test('streams in order of play, whichever solver is first', async () => {
    const [slow, quick] = [fakeSolver(), fakeSolver()];
    slow.held = true;
    const run = startReview(game, { solvers: [slow, quick] });
    await quick.release();
    expect(run.getState()).toMatchObject({ status: 'running', done: 0, total: 300 });
    await slow.release();
    const { moves } = await run.finished;
    expect(moves.map(({ played }) => played)).toEqual([...game.turns()].map((t) => t.direction));
  });

  test('asks for nothing more once cancelled', async () => {
    const solver = Object.assign(fakeSolver(), { held: true });
    const run = startReview(game, { solvers: [solver] });
    const asked = solver.asked.length;
    run.cancel();
    expect((await run.finished).status).toBe('cancelled');
    await solver.release();
    expect(solver.asked).toHaveLength(asked);
  });

  test('reports a solver that fails', async () => {
    const error = new Error('no worker');
    const run = startReview(game, { solvers: [{ grade: () => Promise.reject(error) }] });
    expect(await run.finished).toMatchObject({ status: 'failed', error });
  });
});

describe('a replay', () => {
  test('steps and jumps within the game', () => {
    const replay = replayOf(game, fakeClock());
    replay.step(-5);
    replay.step(7);
    expect(replay.getState()).toMatchObject({ position: 7, next: [...game.turns()][7] });
    expect(replay.getState().game.board).toEqual(replay.getState().next.board);
    replay.jump(Number.POSITIVE_INFINITY);
    expect(replay.getState()).toMatchObject({ position: 300, next: undefined });
  });

  test('plays at its pace, pauses, and stops at the end', async () => {
    const clock = fakeClock();
    const replay = replayOf(game, clock);
    replay.setDelay(100);
    replay.play();
    await clock.advance(550);
    replay.pause();
    await clock.advance(1000);
    expect(replay.getState()).toMatchObject({ position: 5, playing: false });
    replay.setDelay(0);
    replay.play();
    await clock.advance(1000);
    expect(replay.getState()).toMatchObject({ position: 300, playing: false });
  });

  test('goes from mistake to mistake', () => {
    const moves = ['best', 'mistake', 'inaccuracy', 'blunder', 'good'].map((g) => verdict(g));
    const replay = replayOf(game, fakeClock());
    const go = (way) => replay.toMistake(moves, way) && replay.getState().position;
    expect([go(1), go(1), go(1), go(-1), go(-1)]).toEqual([1, 3, false, 1, false]);
  });
});

describe('a chart', () => {
  const staked = (grade, tile, value) =>
    verdict(grade, { stake: { kind: 'yours', tile, value, cost: 0 } });
  const moves = Array.from({ length: 1000 }, () => staked('best', 512, 1));
  moves[555] = staked('blunder', 512, 0.2);

  test('keeps a single blunder in view', () => {
    const points = chartPoints(moves, 10);
    expect(points).toHaveLength(10);
    expect(points[5]).toEqual({ from: 500, worst: 555, grade: 'blunder', height: 0.2 });
  });

  test('begins afresh where a tile is built, and never mixes the chances of two', () => {
    const built = [
      staked('best', 512, 0.1),
      staked('best', 512, 0.9),
      staked('best', 512, 0.3),
      staked('best', 1024, 0.4),
    ];
    expect(chartPoints(built, 2).map(({ height, newTile }) => [height, newTile])).toEqual([
      [0.1, undefined],
      [0.4, 1024],
    ]);
  });

  test('of points is scaled to the most', () => {
    const small = [4000, 1000].map((value) =>
      verdict('best', { stake: { kind: 'points', value, cost: 0 } }),
    );
    expect([chartPoints(small, 2).map(({ height }) => height), chartScale(small)]).toEqual([
      [1, 0.25],
      ['4,000', '2,000', '0'],
    ]);
  });

  test('grows from the left as a review runs', () => {
    expect(chartPoints(moves.slice(0, 250), 10, 1000).map(({ from }) => from)).toEqual([
      0, 100, 200,
    ]);
  });

  test('has no more points than moves', () => {
    expect(chartPoints(moves.slice(0, 3), 10)).toHaveLength(3);
    expect(chartPoints([], 10)).toEqual([]);
  });
});
