import { readBoard } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { viewAdvice, viewGame } from '../src/index.ts';
import {
  engine,
  fakeSolver,
  longerBy,
  playMoves,
  restart,
  settle,
  setUp,
  verdict,
} from './support.ts';

const said = (state) => viewAdvice(state(), 'yours').comment?.text;

test('the coach is off by default', async () => {
  const { controller, solver } = await setUp();
  playMoves(controller, 1);
  await settle();
  expect(solver.asked).toEqual([]);
});

describe('a warning in time', () => {
  const reason = { kind: 'leaves-corner', tile: 4 };

  /** Down is a blunder on every board, and any other move is best. */
  async function warned(options) {
    const solver = fakeSolver();
    const { grade } = solver;
    solver.grade = async (moves, asked) => ({
      ...(await grade(moves, asked)),
      value: moves.map(({ direction: played }) =>
        played === 'down'
          ? verdict('blunder', { played, reason, cells: [0] })
          : verdict('best', { played }),
      ),
    });
    const game = engine.newGame({ board: readBoard('2000/0100/0000/0000'), seed: 1 });
    const parts = await setUp({ solver, game, overrides: { coach: true }, ...options });
    await settle();
    const played = () => [...parts.state().game.turns()].map(({ direction }) => direction);
    return { ...parts, played };
  }

  test('delays no other move, and leaves the game unassisted', async () => {
    const { controller, state } = await warned();
    controller.move('right');
    expect(state()).toMatchObject({
      game: { moveCount: 1, assisted: false },
      verdict: { played: 'right' },
      notes: { warnings: [] },
    });
  });

  test('holds a mistake with its reason, until the player insists', async () => {
    const { controller, state, played, store } = await warned();
    expect(controller.move('down')).toBe(true);
    expect(state()).toMatchObject({
      game: { moveCount: 0, assisted: true },
      held: { played: 'down', cells: [0] },
    });
    expect(said(state)).toBe(
      'Down would be a blunder. It pulls the 4 out of its corner. Pause, and then choose another move.',
    );
    controller.insist();
    await settle();
    expect([played(), state().held, state().warning]).toEqual([['down'], undefined, undefined]);
    await controller.saved();
    expect((await restart(store)).state().notes.warnings).toEqual([[0, 2]]);
  });

  test.each([50, 350, 800, 1500, 10_000])(
    'is not swiped through with a key every %i ms',
    async (pace) => {
      const { controller, state, clock, played } = await warned();
      for (let count = 0; count < 8; count++) {
        controller.move('down');
        await clock.advance(pace);
      }
      expect([played(), state().held.played]).toEqual([[], 'down']);
    },
  );

  test.each([50, 350, 1000])('is not wiped by other keys every %i ms', async (pace) => {
    const { controller, state, clock, played } = await warned();
    for (const way of ['down', 'right', 'down', 'left', 'right', 'right']) {
      controller.move(way);
      await clock.advance(pace);
    }
    expect([played(), state().held.played]).toEqual([[], 'down']);
  });

  test('stays on offer beside a hint', async () => {
    const { controller, state, played } = await warned();
    controller.move('down');
    controller.hint();
    await settle();
    expect(viewAdvice(state(), 'yours')).toMatchObject({
      comment: { topic: 'held' },
      hint: { rows: { length: 4 } },
    });
    controller.insist();
    expect(played()).toEqual(['down']);
  });

  test.each([
    ['hangs', { held: true }],
    ['fails', { fallback: { reason: 'unavailable', missing: [], text: '' } }],
  ])('is not promised while its data %s', async (_, trouble) => {
    const { controller, state, clock, solver } = await warned();
    expect(viewGame(state())).toMatchObject({
      warnings: 'on',
      remark: expect.stringMatching(/I’ll stop/),
    });
    Object.assign(solver, trouble);
    controller.move('right');
    await clock.advance(1000);
    expect([said(state), viewGame(state()).remark]).toEqual([
      undefined,
      expect.stringMatching(/cannot warn/),
    ]);
  });

  test('lets another move be played in its place, after a pause', async () => {
    const { controller, state, clock, played } = await warned();
    controller.move('down');
    await clock.advance(1200);
    controller.move('right');
    expect([played(), state().held]).toEqual([['right'], undefined]);
  });

  test('loses no quick key, and plays none past it', async () => {
    const { controller, state, clock, played } = await warned();
    for (const way of ['right', 'left', 'right', 'down', 'down', 'left']) controller.move(way);
    await settle();
    for (const way of ['down', 'left', 'down']) {
      await clock.advance(200);
      controller.move(way);
    }
    expect([played(), state().held.played]).toEqual([['right', 'left', 'right'], 'down']);
  });

  test('puts an undo, and leaving, after the keys that wait', async () => {
    const { controller, played } = await warned();
    for (const way of ['right', 'left', 'right']) controller.move(way);
    controller.undo();
    expect(played()).toEqual(['right', 'left']);
    controller.move('right');
    await controller.close();
    expect(played()).toEqual(['right', 'left', 'right']);
  });

  test('keeps one key waiting for a slow solver, and no more', async () => {
    const { controller, clock, solver, played, state } = await warned();
    solver.held = true;
    controller.move('right');
    controller.move('down');
    await clock.advance(100);
    controller.move('left');
    expect(played()).toEqual(['right', 'down', 'left']);
    solver.held = false;
    await solver.release();
    expect(said(state)).toMatch(/^Move 2\. Down was a blunder/);
  });

  test('is never a stand-in’s', async () => {
    const { controller, solver, played } = await warned();
    solver.fallback = { reason: 'unavailable', missing: [], text: '' };
    controller.move('right');
    await settle();
    controller.move('down');
    expect(played()).toEqual(['right', 'down']);
  });
});

describe('a warning that could not be had in time', () => {
  /** No board is graded ahead. The player's first moves get these grades, and later ones are best. */
  async function coached(...grades) {
    const parts = await setUp();
    const { controller, solver, clock } = parts;
    const { grade } = solver;
    solver.grade = () => new Promise(() => {});
    controller.changeSettings({ coach: true });
    playMoves(controller, 1);
    await clock.advance(100);
    controller.undo();
    solver.grade = async (...question) => {
      const given = grades.shift() ?? 'best';
      const cost = { blunder: 0.3, mistake: 0.1 }[given] ?? 0;
      return { ...(await grade(...question)), value: [verdict(given, { cost })] };
    };
    return parts;
  }

  test('outlasts the next moves for long enough to be read', async () => {
    const { controller, state, clock } = await coached('blunder', 'inaccuracy');
    playMoves(controller, 1);
    await settle();
    expect(said(state)).toMatch(/^Left was a blunder/);
    const { revision } = state();
    playMoves(controller, 1);
    await clock.advance(4000);
    expect(state().warning.since).toBe(revision);
    expect(said(state)).toMatch(/^Move 1\. Left was a blunder\. Up was/);
    playMoves(controller, 1);
    expect(state().warning).toBeUndefined();
  });

  test('comes for moves made while grading had to wait', async () => {
    const { controller, state, solver } = await coached('mistake', 'best', 'blunder');
    solver.held = true;
    playMoves(controller, 5);
    await settle();
    solver.held = false;
    await solver.release();
    expect(solver.asked).toHaveLength(5);
    expect(state().verdict.grade).toBe('best');
    expect(state().warning.verdict.grade).toBe('blunder');
    expect(said(state)).toMatch(/^Move 3\. .* 1 more mistake just now\.$/);
  });

  test.each([
    ['an undo', (controller) => controller.undo()],
    ['another game', (controller) => controller.open(longerBy(engine.newGame({ seed: 2 }), 5))],
    ['the coach switched off', (controller) => controller.changeSettings({ coach: false })],
  ])('goes with %s, whether shown or still to come', async (_, change) => {
    for (const held of [false, true]) {
      const { controller, state, solver } = await coached('blunder');
      solver.held = held;
      playMoves(controller, 1);
      await settle();
      expect(state().warning !== undefined).toBe(!held);
      change(controller);
      await solver.release();
      expect(state()).toMatchObject({ warning: undefined, verdict: undefined });
    }
  });

  test('is not held up by a grade that the last game waits for', async () => {
    const { controller, state, solver } = await coached('best', 'blunder');
    solver.held = true;
    playMoves(controller, 1);
    await settle();
    solver.held = false;
    controller.newGame({ size: 5 });
    playMoves(controller, 1);
    await settle();
    expect(state().warning.verdict.grade).toBe('blunder');
  });
});
