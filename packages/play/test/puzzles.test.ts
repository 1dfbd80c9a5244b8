import { readdirSync, readFileSync } from 'node:fs';
import { DIRECTIONS, readBoard } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { openPracticeMenu, startReview } from '../src/index.ts';
import { makePuzzles } from '../src/practice/puzzles/collect.ts';
import { turned } from '../src/practice/puzzles/symmetry.ts';
import { createMemoryStore } from './memory-store.ts';
import { BRINK, DAY, menuRows, opened, practising, solver, until } from './practice-support.ts';
import {
  backUp,
  engine,
  failingStore,
  fakeClock,
  fakeSolver,
  playMoves,
  restore,
  settle,
} from './support.ts';

const ROUND = { kind: 'puzzles' };
const blundered = (board = BRINK, way = 'right') => engine.newGame({ board, seed: 1 }).move(way);
const counts = ({ practice }) => practice.puzzles.counts();
const logsOf = (store) => store.list('practice/puzzles').map((name) => store.read(name).text);

async function ask({ practice }, game = blundered()) {
  return makePuzzles(practice, game, undefined, (await engine.review(game)).moves);
}

async function withPuzzle(options) {
  const parts = await practising(options);
  await ask(parts);
  return parts;
}

/** Answers as the engine would on the board that is shown, or with its worst move. */
async function answer(drill, how) {
  const { moves } = await engine.analyze(drill.state().game.board);
  drill.move(moves.at(how === 'right' ? 0 : -1).direction);
  await until(() => drill.stat('Comes back'));
}

describe('making puzzles', () => {
  async function ownBlunder() {
    const parts = await practising({ game: engine.newGame({ board: BRINK, seed: 1 }) });
    parts.controller.move('right');
    await parts.controller.saved();
    return parts;
  }

  test('a kept review gives one when practice opens, which links to its game', async () => {
    const { practice, store, state } = await ownBlunder();
    const { game, gameId } = state();
    await startReview(game, { solvers: [solver], keptIn: { store, id: gameId } }).finished;
    const menu = openPracticeMenu(practice, 'practice');
    const statuses = new Set();
    menu.subscribe(() => statuses.add(menu.getState().rows[0].status));
    await until(() => statuses.has('1 for today'));
    expect([...statuses]).toEqual([undefined, 'searching…', '1 for today']);

    const drill = await opened(practice, ROUND);
    expect(drill.state().game.board).toEqual(BRINK);
    await answer(drill, 'right');
    expect(drill.state()).toMatchObject({
      text: expect.stringMatching(/^Solved.*Moving right was the mistake. It lets the next tile/),
      lesson: { board: BRINK, best: 'left', played: 'right' },
      source: { gameId, move: 0 },
    });
  });

  test('a round with nothing due reviews the latest game by itself', async () => {
    const drill = await opened((await ownBlunder()).practice, ROUND);
    expect(drill.state().game.board).toEqual(BRINK);
  });

  test('short games that were given up do not hide an earlier blunder', async () => {
    const { practice, controller, clock } = await ownBlunder();
    for (const seed of [1, 2, 3, 4]) {
      await clock.advance(1000);
      controller.open(engine.newGame({ size: 3, seed }));
      playMoves(controller, 1);
    }
    expect((await opened(practice, ROUND)).state().game?.board).toEqual(BRINK);
  });

  test('a game that the AI mostly played is not reviewed unasked, and gives only your moves', async () => {
    // This solver calls every move a blunder.
    const parts = await practising({ solver: fakeSolver() });
    const { practice, controller, clock, store, solver: fake } = parts;
    playMoves(controller, 1);
    controller.playTen();
    await clock.advance(20_000);
    const { game, gameId } = parts.state();
    fake.asked.length = 0;
    await opened(practice, ROUND);
    expect(fake.asked).toEqual([]);

    await startReview(game, { solvers: [fake], keptIn: { store, id: gameId } }).finished;
    fake.asked.length = 0;
    await opened(practice, ROUND);
    expect(fake.asked.map(({ board }) => board)).toEqual([game.at(0).board]);
  });

  test('one whose move has been taken back has no link', async () => {
    const { practice, controller } = await ownBlunder();
    await opened(practice, ROUND);
    controller.undo();
    const drill = await opened(practice, ROUND);
    await answer(drill, 'right');
    expect(drill.state().source).toBeUndefined();
  });

  test('an imported game or a retry gives none until asked, and then one', async () => {
    const parts = await practising({ game: blundered() });
    parts.controller.retry(engine.newGame({ board: BRINK, seed: 1 }), 0);
    parts.controller.move('right');
    expect((await opened(parts.practice, ROUND)).state().text).toMatch(/^No puzzles yet/);
    expect(await ask(parts)).toMatch(/has 1 puzzle/);
    await ask(
      parts,
      blundered(
        BRINK.map((row) => row.toReversed()),
        'left',
      ),
    );
    expect(await counts(parts)).toMatchObject({ total: 1, due: 1 });
  });

  test('a beginner’s short game gives several, and no more for asking again', async () => {
    const parts = await practising();
    let game = engine.newGame({ seed: 6 });
    for (let turn = 0; game.status === 'playing'; turn++) game = game.move(DIRECTIONS[turn % 4]);
    const { moves } = await engine.review(game);
    const said = await makePuzzles(parts.practice, game, undefined, moves);
    expect(await makePuzzles(parts.practice, game, undefined, moves)).toBe(said);
    const { total } = await counts(parts);
    expect(said).toContain(`has ${total} puzzles`);
    expect(total).toBeGreaterThanOrEqual(3);
    expect(total).toBeLessThanOrEqual(5);
    // A move adds 2 or 4 to a board's sum, so boards that are over 15 moves apart differ by more than 30.
    const stored = await Promise.all(
      (await parts.practice.puzzles.due()).map((key) => parts.practice.puzzles.readIfDue(key)),
    );
    const sums = stored
      .map(({ puzzle }) => puzzle.board.flat().reduce((sum, tile) => sum + tile))
      .sort((one, other) => one - other);
    for (let at = 1; at < sums.length; at++) expect(sums[at] - sums[at - 1]).toBeGreaterThan(30);
  });

  test('a verdict that a deeper look does not bear out gives none', async () => {
    const parts = await practising();
    const game = blundered(BRINK, 'left');
    const [verdict] = (await engine.review(game)).moves;
    const rash = { ...verdict, grade: 'blunder', best: 'right', cost: 0.5 };
    expect(await makePuzzles(parts.practice, game, undefined, [rash])).toMatch(/^No mistake/);
  });

  test('any move as good as the best is right', async () => {
    // Left and right both win, and up can lose.
    const board = readBoard('3043/1614/4848/aa26');
    for (const direction of ['left', 'right']) {
      const parts = await practising();
      const game = blundered(board, 'up');
      await ask(parts, game);
      const drill = await opened(parts.practice, ROUND);
      drill.move(direction);
      expect(drill.state().text).toMatch(/^Solved/);
    }
  });
});

describe('the schedule', () => {
  test('brings a puzzle back ever later and another way round, until it is learned', async () => {
    const parts = await withPuzzle();
    const [waits, boards] = [[], new Set()];
    for (let sitting = 0; sitting < 8; sitting++) {
      const drill = await opened(parts.practice, ROUND);
      boards.add(String(drill.state().game.board));
      await answer(drill, 'right');
      expect(drill.state().text).toMatch(/^Solved/);
      const { due, nextIn, learned } = await counts(parts);
      expect([due, learned]).toEqual([0, nextIn >= 21 ? 1 : 0]);
      waits.push(nextIn);
      await parts.clock.advance((nextIn - 1) * DAY);
      expect((await counts(parts)).due).toBe(0);
      await parts.clock.advance(DAY);
    }
    expect(boards.size).toBe(8);
    expect(waits).toEqual(waits.toSorted((one, other) => one - other));
    expect([waits[0] < 5, waits.at(-1)]).toEqual([true, 365]);
  });

  test('asks a missed one again in the same round', async () => {
    const drill = await opened((await withPuzzle()).practice, ROUND);
    await answer(drill, 'wrong');
    expect(drill.state().text).toMatch(/^Right was a blunder. It lets the next tile/);
    expect(drill.move('left')).toBe(false);
    await Promise.all([drill.press('Next'), drill.press('Next')]);
    await settle();
    await answer(drill, 'right');
    await drill.press('Next');
    await settle();
    expect(drill.state().text).toMatch(/^Round over: 0 of 1 .* Come back tomorrow\.$/);
  });

  test('a wait that began under a clock set years ahead ends when the clock is put right', async () => {
    const parts = await withPuzzle();
    const solve = async () => answer(await opened(parts.practice, ROUND), 'right');
    await parts.clock.advance(3000 * DAY);
    await solve();
    await parts.clock.advance(-DAY);
    expect((await counts(parts)).due).toBe(0);
    await parts.clock.advance(-2999 * DAY);
    expect((await counts(parts)).due).toBe(1);
    await solve();
    expect(await counts(parts)).toMatchObject({ due: 0, nextIn: 1 });
    await parts.clock.advance(DAY);
    await solve();
    expect((await counts(parts)).nextIn).toSatisfy((days) => days > 1 && days < 21);
  });

  test('a dropped one stays away, unless that is undone, even with the clock set back', async () => {
    const parts = await withPuzzle();
    const drill = await opened(parts.practice, ROUND);
    await answer(drill, 'wrong');
    for (const [action, total] of [
      ['Remove puzzle', 0],
      ['Undo', 1],
      ['Remove puzzle', 0],
    ]) {
      await parts.clock.advance(-DAY);
      await drill.press(action);
      await until(async () => (await counts(parts)).total === total);
    }
    await ask(parts);
    expect((await counts(parts)).total).toBe(0);
  });
});

describe('storage', () => {
  const answersIn = (store) =>
    logsOf(store)
      .join('')
      .match(/solved|missed/g)
      ?.sort();

  test('two windows that answer at once lose neither answer', async () => {
    const one = await withPuzzle();
    const other = await practising({ store: one.store });
    const drills = [await opened(one.practice, ROUND), await opened(other.practice, ROUND)];
    drills[0].move('left');
    drills[1].move('right');
    await settle();
    expect(answersIn(one.store)).toEqual(['missed', 'solved']);
  });

  test('a backup carries the schedule, and merges with answers given elsewhere', async () => {
    const [here, there] = [await withPuzzle(), await withPuzzle()];
    await answer(await opened(here.practice, ROUND), 'wrong');
    await there.clock.advance(1000);
    await answer(await opened(there.practice, ROUND), 'right');
    const backup = await backUp(there);

    const fresh = await practising({ clock: there.clock });
    await restore(fresh, backup);
    expect(await counts(fresh)).toEqual(await counts(there));
    for (const _ of [1, 2]) {
      expect((await restore(here, backup)).setAside).toBe(0);
    }
    expect(answersIn(here.store)).toEqual(['missed', 'solved']);
    expect(await counts(here)).toMatchObject({ total: 1, due: 0 });

    const [name] = here.store.list('practice/puzzles');
    const torn = JSON.stringify({
      ...JSON.parse(backup),
      texts: { [name]: '{"version":1,"kind":"sol' },
    });
    expect((await restore(here, torn)).setAside).toBe(1);
    expect((await counts(here)).total).toBe(1);
  });

  test('counting reads one file, and the next puzzle no other puzzle', async () => {
    const parts = await withPuzzle();
    await ask(parts, blundered(readBoard('113/262/141')));
    await counts(parts);
    const { read } = parts.store;
    const names = new Set();
    parts.store.read = (name) => names.add(name) && read(name);
    expect((await counts(parts)).total).toBe(2);
    expect(names.size).toBe(1);
    await opened(parts.practice, ROUND);
    expect([...names].filter((name) => name.includes('puzzles/'))).toHaveLength(1);
  });

  test('an answer that cannot be saved says so', async () => {
    const { practice, store, warnings } = await withPuzzle({ store: failingStore() });
    const drill = await opened(practice, ROUND);
    store.full = true;
    drill.move('left');
    await settle();
    expect(warnings).toEqual(['Practice cannot be read or saved: the disk is full.']);
  });

  const fixtures = new URL('fixtures/practice-v1/', import.meta.url);
  const files = readdirSync(fixtures, { recursive: true })
    .filter((name) => name.includes('.'))
    .map((name) => name.replaceAll('\\', '/'));

  async function fromFixtures(damaged) {
    const store = createMemoryStore();
    for (const name of files) {
      const text = readFileSync(new URL(name, fixtures), 'utf8');
      store.write(`practice/${name}`, name === damaged ? text.slice(0, -9) : text);
    }
    const parts = await practising({ store, clock: fakeClock() });
    const rows = [];
    for (const topic of ['practice', 'endgames'])
      rows.push(...(await menuRows(parts.practice, topic)));
    const round = await opened(parts.practice, ROUND);
    const again = openPracticeMenu(parts.practice, 'practice');
    await again.loaded;
    await settle();
    return { ...parts, round, statuses: rows.flatMap(({ status }) => status ?? []) };
  }

  test('version 1 opens whole', async () => {
    const { statuses, round, warnings } = await fromFixtures();
    expect(statuses).toEqual(['1 for today', '1 of 7', 'streak 3', 'under way']);
    round.move('left');
    expect(round.state().text).toMatch(/^Left was a blunder. It lets the next tile end the game/);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['puzzles/3-113252141.jsonl', ['1 for today', '1 of 7', 'streak 3', 'under way']],
    ['results.jsonl', ['1 for today', '1 of 7', 'under way']],
    ['working/endgame-3x3.json', ['1 for today', '1 of 7', 'streak 3']],
  ])('a torn end of %s is told of once, and costs nothing else', async (damaged, statuses) => {
    const parts = await fromFixtures(damaged);
    expect(parts.warnings).toEqual([expect.stringMatching(/could not (all )?be read.*kept as/)]);
    expect(parts.store.list('set-aside')).toHaveLength(1);
    expect(parts.statuses).toEqual(statuses);
    expect(await parts.controller.pastGames()).toHaveLength(1);
  });

  test.each(['counts', 'queue', 'searched'])(
    'damage to %s.json, which is derived, costs nothing',
    async (name) => {
      const { warnings, statuses } = await fromFixtures(`working/${name}.json`);
      expect([warnings, statuses]).toEqual([
        [],
        ['1 for today', '1 of 7', 'streak 3', 'under way'],
      ]);
    },
  );
});

test('a puzzle that comes back turned has its better move and its plan turned too', () => {
  const miss = { direction: 'up', better: 'left', instead: { kind: 'fills-row', tile: 64 } };
  const puzzle = { board: BRINK, played: 'up', moves: [{ direction: 'left' }, miss] };
  const kinds = new Set();
  for (let answers = 1; answers < 8; answers++) {
    const [best, { better, instead }] = turned(puzzle, answers).moves;
    expect(better).toBe(best.direction);
    kinds.add(`${instead.kind} ${['left', 'right'].includes(better)}`);
  }
  expect(kinds).toEqual(new Set(['fills-row true', 'fills-column false']));
});
