import { isMarkedDown } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { TUTORIALS } from '../src/practice/lessons/tutorials.ts';
import { menuRows, opened, practising, until } from './practice-support.ts';
import { engine, fakeSolver } from './support.ts';

/** Tries every legal move on a fresh copy of the tutorial, after the moves that were accepted. */
async function* tasksOf(practice, id) {
  const accepted = [];
  async function replay() {
    const drill = await opened(practice, { kind: 'tutorial', id });
    for (const direction of accepted) {
      if (!drill.state().awaitsMove) await drill.press('Next');
      drill.move(direction);
    }
    if (drill.state().actions?.[0].label === 'Next') await drill.press('Next');
    return drill;
  }
  for (let drill = await replay(); drill.state().awaitsMove; drill = await replay()) {
    const { game, text } = drill.state();
    const refusals = new Map();
    const right = [];
    for (const direction of engine.legalMoves(game.board)) {
      const attempt = await replay();
      attempt.move(direction);
      if (attempt.state().game.moveCount > game.moveCount) right.push(direction);
      else refusals.set(direction, attempt.state().text);
    }
    expect(right, text).toHaveLength(1);
    accepted.push(...right);
    yield { game, text, answer: right[0], refusals };
  }
}

const largestOf = (board) => Math.max(...board.flat());
const slid = (board, direction) => engine.slide(board, direction)?.board ?? board;
const forcesUp = (board) =>
  engine.outcomes(board).some((next) => String(engine.legalMoves(next.board)) === 'up');

describe.each(TUTORIALS)('$title', ({ id, scenes }) => {
  test('has one answer to each task, which the coach accepts, and true words for the rest', async () => {
    const { practice } = await practising();
    let tasks = 0;
    for await (const { game, text, answer, refusals } of tasksOf(practice, id)) {
      tasks++;
      const { board } = game;
      const verdict = await engine.gradeMove(board, answer, { goal: 2048 });
      expect(isMarkedDown(verdict.grade), text).toBe(false);
      expect(verdict.reason, text).toBeUndefined();
      const made = Number(/[Mm]ake (?:an? |the )?(\d+)/.exec(text)?.[1] ?? 0);
      expect(engine.slide(board, answer).gained, text).toBeGreaterThanOrEqual(made);
      for (const [direction, refusal] of refusals) {
        const after = slid(board, direction);
        const [fault] = refusal.split('. Try again.');
        if (fault.includes('corner')) expect(after[3][0], fault).not.toBe(largestOf(after));
        if (fault.includes('gap in the bottom')) expect(after[3], fault).toContain(0);
        if (fault.includes('force you up')) expect(forcesUp(after), fault).toBe(true);
      }
      if (id === 'trap') expect(forcesUp(slid(board, answer)), text).toBe(false);
    }
    expect(tasks).toBe(scenes.flatMap((scene) => scene.tasks).length);
  });
});

test('a locked row makes right safe, and going straight back mostly finds the corner free', () => {
  const boardOf = (id) => TUTORIALS.find((tutorial) => tutorial.id === id).scenes[0].board;
  const open = boardOf('full-row');
  expect(slid(open, 'right')[3][0]).not.toBe(256);
  for (const { board } of engine.outcomes(slid(open, 'down'))) {
    expect(slid(board, 'right')[3]).toEqual([256, 64, 32, 8]);
  }
  const returns = engine
    .outcomes(slid(boardOf('recovery'), 'up'))
    .filter(({ board }) => slid(board, 'down')[3][0] === 256);
  expect(returns.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(3 / 4);
});

test('the last lesson ends on 2048, needs no AI, and is remembered', async () => {
  const { practice, solver } = await practising({ solver: fakeSolver() });
  const drill = await opened(practice, { kind: 'tutorial', id: 'finish' });
  for (const direction of ['right', 'down', 'left', 'left', 'left']) drill.move(direction);
  expect(drill.state()).toMatchObject({ isOver: true, game: { maxTile: 2048 } });
  expect(solver.asked).toEqual([]);
  await until(async () => (await menuRows(practice, 'tutorials')).at(-1).status === 'done');
  expect((await menuRows(practice, 'practice'))[1].status).toBe('1 of 7');
});
