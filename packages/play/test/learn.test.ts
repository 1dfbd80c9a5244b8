import { readBoard } from '@kibitz/engine';
import { expect, test } from 'vitest';
import { openPracticeMenu, readProgress, startDrill, trendsOf } from '../src/index.ts';
import { TUTORIALS } from '../src/practice/lessons/tutorials.ts';
import { practising, until } from './practice-support.ts';
import { engine, longerBy, playMoves, restart, settle, setUp } from './support.ts';

function lost(options) {
  let game = engine.newGame(options);
  while (game.status === 'playing') game = longerBy(game, 1);
  return game;
}

async function keep({ controller, clock }, game, notes = {}) {
  await clock.advance(60_000);
  const { library } = controller.saving;
  library.save(library.create(game, notes));
  await controller.saved();
}

async function way(practice) {
  const menu = openPracticeMenu(practice, 'learn');
  await menu.loaded;
  menu.close();
  const { text, rows } = menu.getState();
  return { text, rows, next: rows.find(({ isNext }) => isNext) };
}

test('a new player is offered the way once, for a few moves', async () => {
  const { controller, state, store } = await setUp({ game: undefined });
  expect(state().isNewcomer).toBe(true);
  await controller.saved();
  expect((await restart(store)).state().isNewcomer).toBe(false);
  playMoves(controller, 10);
  expect(state().isNewcomer).toBe(false);
});

test('it leads from the lessons, through games with warnings, to games alone', async () => {
  const parts = await practising();
  const { practice, state } = parts;
  expect((await way(practice)).next.opens).toEqual({ kind: 'tutorial', id: 'corner' });

  await (await way(practice)).rows[1].opens.game();
  expect(state()).toMatchObject({
    settings: { coach: true },
    notes: { learning: true },
    game: { goal: 2048 },
  });
  const { gameId } = state();
  await (await way(practice)).rows[1].opens.game();
  expect(state().gameId).toBe(gameId);

  const warnings = (count) => Array.from({ length: count }, (_, move) => [move, 0]);
  for (const [seed, count] of [9, 7, 4].entries()) {
    await keep(parts, lost({ seed }).markAssisted(), { aiMoves: [], warnings: warnings(count) });
  }
  expect((await way(practice)).next).toMatchObject({
    title: '2. Games with warnings',
    note: 'Warnings in your last 3 games: 9, 7, 4. They are falling.',
  });

  const won = engine.newGame({ board: readBoard('aa00/0000/0000/0000') }).move('left');
  await keep(parts, won.markAssisted(), { aiMoves: [], warnings: warnings(1) });
  const { next, text } = await way(practice);
  expect(text).toMatch(/^You have built 2048 with warnings on\. .*corner/);
  await next.opens.game();
  expect(state().settings.coach).toBe(false);
  await keep(parts, won);
  expect(await way(practice)).toMatchObject({
    next: undefined,
    text: expect.stringContaining('on your own'),
  });
});

test('its steps lead back to a game under way, and say when help has made it count for less', async () => {
  const { practice, controller, state } = await practising();
  playMoves(controller, 5);
  await controller.saved();
  const { gameId } = state();
  for (const step of [3, 1, 3]) {
    await (await way(practice)).rows[step].opens.game();
    expect(state().gameId).toBe(gameId);
  }
  controller.undo();
  const alone = (await way(practice)).rows[3];
  expect(alone.note).toContain('has had help');
  await alone.opens.game();
  const dealt = state().gameId;
  await alone.opens.game();
  expect([dealt === gameId, state().gameId]).toEqual([false, dealt]);
});

test('a mistake that was held back becomes a puzzle', async () => {
  const parts = await practising();
  const board = readBoard('4 32 8 8/512 8 2 8/4 16 64 4/2 8 32 2');
  const { best } = await engine.analyze(board);
  const game = engine.newGame({ board, seed: 1 }).move(best).markAssisted();
  await keep(parts, game, { aiMoves: [], warnings: [[0, 1]] });
  const drill = startDrill(parts.practice, { kind: 'puzzles' });
  await until(() => drill.getState().awaitsMove);
  expect((await parts.practice.puzzles.find(board)).puzzle.played).toBe('right');
});

test('skill comes from the player’s own unassisted games, and Progress follows it', async () => {
  const parts = await setUp();
  const { controller, solver } = parts;
  async function skillInHints() {
    controller.newGame({ seed: 1 });
    controller.hint();
    await until(() => parts.state().hint);
    return solver.asked.at(-1).options.skill;
  }
  expect(await skillInHints()).toBe(3100);
  await keep(parts, lost({ seed: 1 }).markAssisted(), { aiMoves: [] });
  await keep(parts, lost({ seed: 2 }), { imported: true });
  await keep(parts, lost({ seed: 3, fourRate: 0.5 }));
  expect(await skillInHints()).toBe(3100);

  const games = [4, 5, 6, 7, 8].map((seed) => lost({ seed }));
  for (const game of games) await keep(parts, game);
  const skill = await skillInHints();
  expect(skill / games.map(({ score }) => score).sort((a, b) => a - b)[2]).toBeCloseTo(1, 0);
  await settle();
  const { finished } = (await readProgress(controller.saving)).kinds.find(
    (kind) => kind.finished.length === 5,
  );
  expect(trendsOf(finished, 40).at(-1).summary).toContain(`about ${skill.toLocaleString('en')}`);
});

test('on every board of every lesson, the hint is the move that the lesson asks for', async () => {
  for (const { board, seed, tasks } of TUTORIALS.flatMap(({ scenes }) => scenes)) {
    let game = engine.newGame({ board, seed, goal: null });
    for (const [, ...aims] of tasks) {
      const before = game.board;
      const asked = engine
        .legalMoves(before)
        .find(
          (way) => !aims.some((aim) => aim(before, engine.slide(before, way).board, way, engine)),
        );
      for (const level of ['fast', 'normal', 'strong']) {
        expect([before, (await engine.analyze(before, { level, goal: 2048 })).best]).toEqual([
          before,
          asked,
        ]);
      }
      game = game.move(asked);
    }
  }
});
