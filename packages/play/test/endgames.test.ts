import { readFile } from 'node:fs/promises';
import { createEngine, isMarkedDown, readBoard } from '@kibitz/engine';
import { expect, test, vi } from 'vitest';
import { createSolver, endgameFrom, endgameTrendsOf, readProgress } from '../src/index.ts';
import { ENDGAMES } from '../src/practice/endgames/endgames.ts';
import { RESULTS } from '../src/practice/formats.ts';
import { BRINK, menuRows, opened, practising, solver, until } from './practice-support.ts';
import { engine, fakeSolver, NEARLY_LOST, settle } from './support.ts';

const from = (board) => endgameFrom(engine.newGame({ board }));
const puzzlesOf = async ({ practice }) => (await practice.puzzles.counts()).total;

test('every endgame names the data files that scoring it takes, and a formation starts exact', async () => {
  const { practice } = await practising();
  const loaded = new Set();
  const named = new Set();
  const folder = new URL('../../engine/data/', import.meta.url);
  const watched = await createEngine({
    data: (file) => loaded.add(file) && readFile(new URL(file, folder)),
  });
  for (const { opens, files } of await menuRows(practice, 'endgames')) {
    const drill = await opened({ ...practice, solver: fakeSolver() }, opens);
    const { exact = false } = await watched.analyze(drill.state().game.board, { level: 'fast' });
    expect(exact).toBe(/^(block|snake)/.test(opens.id));
    for (const file of files) named.add(file);
    expect(loaded).toEqual(named);
  }
});

test('a formation is dealt from many starts, and its table gives each a fair chance', async () => {
  const { practice } = await practising({ solver: fakeSolver() });
  for (const { id, starts } of ENDGAMES.filter(({ id }) => /^(block|snake)/.test(id))) {
    for (const { board } of starts) {
      const { moves } = await engine.analyze(board, { level: 'fast', goal: null });
      expect(moves.filter(({ risk }) => risk > 0)).toEqual([]);
      const [{ exact }] = moves;
      expect(id).toContain(`-${exact.tile}`);
      expect(exact.chance).toBeGreaterThan(exact.tile < 1024 ? 0.7 : 0.1);
    }
    const dealt = new Set();
    for (const share of [0, 0.5, 0.99]) {
      const random = vi.spyOn(Math, 'random').mockReturnValue(share);
      dealt.add(String((await opened(practice, { kind: 'endgame', id })).state().game.board));
      random.mockRestore();
    }
    expect(dealt.size).toBe(3);
  }
});

test('the block ends when its twin has merged, and the result is kept', async () => {
  const { practice } = await practising();
  const drill = await opened(practice, from(readBoard('dcb1/a982/1277/3213')));
  drill.move('left');
  expect(drill.state().awaitsMove).toBe(true);
  drill.move('up');
  expect(drill.move('down')).toBe(false);
  await until(() => /^You built and merged the 256 in 2 moves\./.test(drill.state().text));
  const results = async () => (await readProgress(practice.controller.saving)).endgames[0]?.results;
  expect(await until(results)).toMatchObject([{ built: true }]);
});

test.each([
  ['a twin that is made out of place is no success', 'dcb2/a981/7760/1100', 'left', /^[~<]\d/],
  ['breaking the top row before 65536 is a miss', 'fedc/34ab/1200/1000', 'down', /^~\d/],
  ['breaking up the T is a miss', 'ed2a/cb39/2121/0011', 'down', /^~\d/],
])('%s, and a move that no table has is told from the best', async (_, code, played, label) => {
  const drill = await opened((await practising()).practice, from(readBoard(code)));
  drill.move(played);
  const { moves } = await until(() => drill.state().values);
  expect([drill.state().awaitsMove, drill.stat('Match')]).toEqual([true, '0%']);
  expect(moves.find(({ direction }) => direction === played).label).toMatch(label);
});

test('a miss that only the table can see counts, and joins the puzzles', async () => {
  const parts = await practising();
  const board = readBoard('edb1/a980/6333/4211');
  const [verdict] = (await solver.grade([{ board, direction: 'up' }], {})).value;
  expect(verdict.grade).toBe('inaccuracy');
  const drill = await opened(parts.practice, from(board));
  drill.move('up');
  await until(() => drill.state().values);
  expect(drill.state().values.caption).toMatch(/second 256: exact/);
  expect(drill.state().text).toMatch(/second 256 fell from 99\.\d\d% to 98\.\d\d%/);
  expect([drill.stat('Match'), drill.stat('Streak')]).toEqual(['0%', '0']);
  await until(async () => (await puzzlesOf(parts)) === 1);
});

test('a small board keeps a match rate and a streak, claims nothing exact, and resumes', async () => {
  const seeded = { ...engine, newGame: (options) => engine.newGame({ seed: 1, ...options }) };
  const { practice } = await practising({ engine: seeded });
  const choice = { kind: 'endgame', id: '3x3' };
  const drill = await opened(practice, choice);
  let choices = 0;
  while (choices < 2) {
    const { best, moves } = await engine.analyze(drill.state().game.board, { explain: true });
    if (moves.some(({ grade }) => isMarkedDown(grade))) choices++;
    drill.move(best);
  }
  await until(() => drill.stat('Streak') === String(choices));
  expect(drill.state().game.moveCount).toBeGreaterThan(choices);
  expect(drill.state().values.caption).toMatch(/^Estimated/);
  drill.close();
  expect((await menuRows(practice, 'endgames'))[1].status).toBe('under way');

  const resumed = await opened(practice, choice);
  expect(resumed.state().game.board).toEqual(drill.state().game.board);
  await resumed.press('Finish');
  await until(async () => (await menuRows(practice, 'endgames'))[1].status === `streak ${choices}`);
  expect(resumed.stat('Match')).toBe('100%');

  const again = await opened(practice, choice);
  expect(again.state().text).toContain('Last time you matched 100%.');
  again.close();
  expect((await menuRows(practice, 'endgames'))[1].note).toContain('Last match rate: 100%.');
  const { endgames } = await readProgress(practice.controller.saving);
  expect(endgameTrendsOf(endgames, 40)).toMatchObject([{ title: '3×3: match rate', bars: [1] }]);

  await resumed.press('Play on');
  resumed.close();
  await settle();
  expect((await opened(practice, choice)).state().game.board).toEqual(drill.state().game.board);
});

test('hidden values give nothing away until the end, when each miss can be seen', async () => {
  const parts = await practising();
  const board = readBoard('edb1/a980/6333/4211');
  const drill = await opened(parts.practice, from(board));
  await drill.press('Hide values');
  drill.move('up');
  await until(async () => (await puzzlesOf(parts)) === 1);
  const { text, stats, grade, values, lesson } = drill.state();
  expect([grade, values, lesson]).toEqual([undefined, undefined, undefined]);
  expect(text + stats).not.toMatch(/%|Up/);
  await drill.press('Finish');
  expect(drill.stat('Match')).toBe('0%');
  await drill.press('See misses');
  expect(drill.state()).toMatchObject({ game: { board }, lesson: { played: 'up' } });
});

test('moves made before the data has come are scored once it has, never by a stand-in', async () => {
  let arrive = () => {};
  let hasCome = false;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const standIn = { value: { moves: [] }, fallback: { reason: 'loading' } };
  const slow = {
    analyze: async (...question) => (hasCome ? solver.analyze(...question) : standIn),
    awaitData: () => arrival,
  };
  const drill = await opened((await practising({ solver: slow })).practice, from(BRINK));
  drill.move('left');
  await settle();
  expect(drill.state().text).toBe('1 move still to be scored…');
  hasCome = true;
  arrive();
  await until(() => drill.stat('Match') === '100%');

  const without = createSolver({ data: () => new Uint8Array() });
  const failed = await opened((await practising({ solver: without })).practice, from(BRINK));
  await until(() => /^Moves cannot be scored: .*3x3\.bin/.test(failed.state().text));
});

test('a position with nothing to play is refused', () => {
  expect(() => from(readBoard('00/00'))).toThrow('no tiles');
  expect(() => endgameFrom(engine.newGame({ board: NEARLY_LOST }).move('right'))).toThrow(
    'no move',
  );
});

test('a run has one result, however often it is finished, and even if it is left at once', async () => {
  const { practice, clock } = await practising();
  const results = async () =>
    (await readProgress(practice.controller.saving)).endgames[0]?.results ?? [];
  const drill = await opened(practice, from(BRINK));
  drill.move('left');
  await drill.press('Finish');
  await until(async () => (await results()).length === 1);
  await clock.advance(1000);
  await drill.press('Play on');
  await drill.press('Finish');
  await until(() => /^Stopped/.test(drill.state().text));
  await until(async () => (await practice.records.read(RESULTS))?.length === 2);
  expect(await results()).toHaveLength(1);

  const left = await opened(practice, from(readBoard('113/454/545')));
  // It ends the game, whichever tile comes.
  left.move('left');
  left.close();
  await until(async () => (await results()).length === 2);
});

test('beside a snake, a move that reads higher than the best within it is no miss', async () => {
  const board = readBoard('fedc/34ab/1200/1000');
  const { moves } = await engine.analyze(board, { explain: true });
  const keeps = ({ direction }) =>
    String(engine.slide(board, direction).board[0]) === String(board[0]);
  const asHigh = moves.slice(0, moves.findIndex(keeps) + 1);
  expect(new Set(asHigh.map(({ grade }) => grade))).toEqual(new Set(['best']));
});

test('the T is dealt as a T, with a fair chance of its twin', async () => {
  for (const { id, starts } of ENDGAMES.filter(({ id }) => id.startsWith('t-'))) {
    for (const { board } of starts) {
      const [{ stake, risk }] = (await engine.analyze(board, { level: 'fast' })).moves;
      expect([`t-${stake.tile}`, risk]).toEqual([id, 0]);
      expect(stake.value).toBeGreaterThan(stake.tile < 1024 ? 0.7 : 0.05);
    }
  }
});
