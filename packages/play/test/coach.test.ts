import { readFileSync } from 'node:fs';
import { EDITION, readBoard, writeGame } from '@kibitz/engine';
import { describe, expect, test, vi } from 'vitest';
import {
  createSaving,
  createSolver,
  describeHint,
  describeOutcome,
  describeUnsure,
  describeVerdict,
  gameFileName,
  habitOf,
  keptReviews,
  listEndgames,
  openReview,
  readBackup,
  reviewInBackground,
  startReview,
  startShowMe,
  viewHint,
} from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import { backUp, engine, fakeClock, longerBy, setUp, verdict } from './support.ts';

const solver = createSolver();
/** Left and right make 1024. Up loses. */
const BRINK = readBoard('8 0 16 4/2 64 2 16/16 256 8 256/512 512 4 64');

describe('the words', () => {
  const marked = (more) => describeVerdict(verdict('mistake', { target: 2048, ...more }));

  test('for a verdict give the reason, and only figures that differ', () => {
    const reason = { kind: 'leaves-corner', tile: 512 };
    const plan = { kind: 'merges', tile: 64 };
    const own = { stake: { kind: 'yours', tile: 1024, value: 0.41, cost: 0.2 } };
    expect(describeVerdict(verdict('best', own))).toBe(
      'Left was as good as any move. You build 1024 from here about 4 times in 10.',
    );
    const falls = { reason, plan, reach: 0.504, reaches: { up: 0.9 } };
    expect(marked({ ...falls, ...own })).toBe(
      'Left was a mistake. It pulls the 512 out of its corner. Your chance of 1024 fell from 6 in 10 to 4 in 10. Up was better. It merges two 64s.',
    );
    expect(describeVerdict(verdict('mistake', { ...falls, ...own }), 'ai')).toContain(
      'The AI’s chance of 2048 fell from 90% to 50%.',
    );
    expect(marked({ ...falls, stake: { kind: 'safety', value: 0.5, cost: 0.4 } })).not.toMatch(/%/);
    expect(describeVerdict(verdict('good', { reason }))).toBe(
      'Left cost little, but had a flaw. It pulls the 512 out of its corner. Up was better.',
    );
    expect(describeVerdict(verdict('good', { chance: 0, cost: 0.001 }))).toMatch(/all but lost/);
    const alike = { stake: { kind: 'reach', tile: 2048, value: 0.99, cost: 0.009 }, plan };
    expect(marked(alike)).toBe('Left was a mistake. Up was better. It merges two 64s.');
    expect(marked({ stake: { kind: 'points', value: 900, cost: 1234.5 } })).toMatch(
      /It cost about 1,200 points/,
    );
    expect(marked({ reason, plan: { kind: 'keeps-corner', tile: 512 } })).toMatch(
      /Up was better\.$/,
    );
    expect(marked({ reason: { kind: 'risks-loss', chance: 0.1 }, plan })).toMatch(
      /Up was better\.$/,
    );
    expect(
      marked({ reason: { kind: 'misplaces', tile: 64, other: 4, place: 'top left' } }),
    ).toContain('It leaves the 64 and the 4 the wrong way round.');
    const twin = { stake: { kind: 'twin', tile: 256, value: 0.9912, cost: 0.0024 } };
    expect(marked({ ...twin, exact: true })).toContain(
      'exact chance of a second 256 fell from 99.36% to 99.12%',
    );
    expect(marked(twin)).toContain('estimated chance of a second 256 fell from ~99.4% to ~99.1%');
  });

  test.each([
    ['0000/0010/0231/0642', 2048, /^Left is best. It puts the 64 in a corner\./],
    ['100000/000000/001000/000000/000000/000000', null, /^No move is in danger yet/],
    ['1234/2345/3456/0000', null, /^Down is the only move\.$/],
    ['1413/4134/3525/aa65', 2048, /^(Left|Right) is best\. It makes 2048\.$/],
    ['1100/0000', 2048, /^2048 is impossible on this board\./],
  ])('for the hint on %s', async (code, goal, words) => {
    expect(describeHint(await engine.analyze(readBoard(code), { goal, explain: true }))).toMatch(
      words,
    );
  });

  test.each([
    [
      'figures that differ',
      '2031/2345/c876',
      {},
      ['14,200', expect.anything(), expect.anything(), expect.anything()],
    ],
    [
      'grades, where the figures would hide a fault',
      '4,0,0,0/32,8,2,0/512,16,32,2/4,512,128,4',
      {},
      ['best', 'inaccuracy'],
    ],
    [
      'nothing, where any move will do',
      '1000/0000/0000/0001',
      { skill: 3000 },
      Array(4).fill(undefined),
    ],
  ])('for a hint list %s', async (_, code, options, figures) => {
    const { rows } = viewHint(
      await engine.analyze(readBoard(code), { ...options, explain: true }),
      'yours',
    );
    expect(rows.map(({ figure }) => figure)).toEqual(figures);
  });

  test('for a list of endgames lead with the worst, and mark what is an estimate', () => {
    const endgame = (from, givenAway, isExact) => ({
      from,
      to: from + 1,
      tile: 256,
      formation: 't',
      built: true,
      matchRate: 0.9,
      givenAway,
      isExact,
      luck: 0,
      worstMiss: from,
    });
    const rows = listEndgames(engine.newGame(), [
      endgame(0, 0.01, true),
      endgame(1, 0.12, false),
      endgame(2, 0.03, true),
    ]);
    expect(rows.map(({ title, givenAway, mark }) => [title, givenAway, mark])).toEqual([
      ['T to 256', '~12.0', 'worst'],
      ['T to 256', '1.0', undefined],
      ['T to 256', '3.0', undefined],
    ]);
  });

  test('for a review say how it ended, and what the coach could not judge', async () => {
    const won = engine.newGame({ board: BRINK, goal: 1024 }).move('left');
    const open = longerBy(engine.newGame({ size: 8, seed: 1 }), 10);
    const [ofWon, ofOpen] = [await engine.review(won), await engine.review(open)];
    expect(describeOutcome(won, ofWon)).toBe('Won with 1024. No move was marked down.');
    expect(describeUnsure(ofWon)).toBeUndefined();
    expect(describeUnsure(ofOpen)).toMatch(/^No move was judged/);
    expect(describeOutcome(open, ofOpen)).toBe('The game is not over.');
  });

  test('for a lost game name the key move, and no other', async () => {
    const lost = engine.newGame({ board: BRINK, goal: null, seed: 1 }).move('up');
    const review = await engine.review(lost);
    expect(describeOutcome(lost, review)).toBe('Lost to move 1.');
    const ending = { cause: 'drift', move: 40, lastMistake: 35 };
    expect(describeOutcome(lost, { ...review, ending, keyMove: 11 })).toBe(
      'Lost on the way to 1024. Move 12 mattered most.',
    );
  });

  test('for a habit name the advice that most moves went against, or else nothing', () => {
    const game = engine.newGame();
    const faults = ['buries', 'loses', 'parts-pair', 'leaves-corner', 'breaks-chain'];
    const moves = faults.map((kind, at) => ({
      reason: { kind },
      stake: { cost: at === 2 ? 0.2 : 0.1 },
    }));
    expect(habitOf(game, { moves })).toEqual({
      advice: 'To work on: keep tiles of like size side by side.',
      evidence: '3 moves did not, such as move 3.',
    });
    expect(habitOf(game, { moves: moves.slice(1) })).toBeUndefined();
  });

  test('for a habit tell a beginner whose largest tile wandered, and not one who kept it home', () => {
    function lostBy(orderAt) {
      let game = engine.newGame({ board: readBoard('7000/1000/0000/0000'), seed: 1 });
      while (game.status === 'playing') {
        const legal = engine.legalMoves(game.board);
        game = game.move(orderAt(game.moveCount).find((way) => legal.includes(way)));
      }
      return habitOf(game, { moves: [] })?.evidence;
    }
    const ways = ['up', 'left', 'right', 'down'];
    expect(lostBy(() => ways)).toBeUndefined();
    expect(lostBy((move) => [['down', 'right', 'up', 'left'][move % 4], ...ways])).toMatch(
      /^It was elsewhere for \d+ of the last \d+ moves/,
    );
  });
});

describe('a kept review', () => {
  const game = longerBy(engine.newGame({ size: 3, seed: 1 }), 25);
  const NAME = 'reviews/one.json';

  async function reviewed(store, subject = game, level = 'normal') {
    const grade = vi.fn(solver.grade);
    const run = startReview(subject, { solvers: [{ grade }], level, keptIn: { store, id: 'one' } });
    return { review: (await run.finished).review, wasMade: grade.mock.calls.length > 0 };
  }

  async function storeWithReview() {
    const store = createMemoryStore();
    await store.write(gameFileName('one'), writeGame(game));
    return { store, made: (await reviewed(store)).review };
  }

  test('opens without the AI, and says the same', async () => {
    const { store, made } = await storeWithReview();
    const { review, wasMade } = await reviewed(store);
    expect(wasMade).toBe(false);
    expect(review.moves.map((move) => describeVerdict(move))).toEqual(
      made.moves.map((move) => describeVerdict(move)),
    );
    expect(review.turningPoints).toEqual(made.turningPoints);
    expect(review.accuracy).toBeCloseTo(made.accuracy, 2);
  });

  test.each(['9753/4321/1200/0000', 'edb1/a980/6333/4211'])(
    'keeps all that is said of %s',
    async (code) => {
      const subject = longerBy(engine.newGame({ board: readBoard(code), seed: 1, goal: null }), 12);
      const store = createMemoryStore();
      await store.write(gameFileName('one'), writeGame(subject));
      const [made, kept] = [await reviewed(store, subject), await reviewed(store, subject)];
      const said = ({ review: { moves, skill, keyMove, endgames } }) => [
        moves.map((move) => [describeVerdict(move), move.cells]),
        listEndgames(subject, endgames).map(({ title, figures }) => [title, figures]),
        skill,
        keyMove,
      ];
      expect([kept.wasMade, said(kept)]).toEqual([false, said(made)]);
    },
  );

  test.each([
    ['by other data', (text) => text.replace(EDITION, 'other')],
    ['at a lower level', (text) => text.replace('"normal"', '"fast"')],
    ['and then cut short', (text) => text.slice(0, 500)],
  ])('that was made %s is made again', async (_, change) => {
    const { store } = await storeWithReview();
    await store.write(NAME, change((await store.read(NAME)).text));
    expect((await reviewed(store)).wasMade).toBe(true);
    expect((await reviewed(store)).wasMade).toBe(false);
  });

  test('that was made by a newer release is made again, and left where it is', async () => {
    const { store } = await storeWithReview();
    const text = store.read(NAME).text.replace('"version":2', '"version":3');
    store.write(NAME, text);
    expect((await reviewed(store)).wasMade).toBe(true);
    expect(store.read(NAME).text).toBe(text);
  });

  test('is made again for a game that has changed', async () => {
    const { store } = await storeWithReview();
    const earlier = game.undo();
    const other = earlier.move(engine.legalMoves(earlier.board)[1]);
    expect(other.moveCount).toBe(game.moveCount);
    expect((await reviewed(store, other)).wasMade).toBe(true);
  });

  test('is never a stand-in’s, nor of a game that is gone, nor in a backup', async () => {
    const { store, made } = await storeWithReview();
    const saving = createSaving({ engine, store, clock: fakeClock() }, {});
    const backup = readBackup(await backUp({ controller: { saving } }));
    expect([...backup.keys()]).toEqual([gameFileName('one')]);
    await store.remove(NAME);
    const moves = made.moves.map((move) => ({ ...move, missing: [{ file: '3x3.bin' }] }));
    await keptReviews(store).keep('one', game, 'normal', { ...made, moves });
    await keptReviews(store).keep('gone', game, 'normal', made);
    expect(await store.list()).toEqual([gameFileName('one')]);
  });

  test('of version 1, whose verdicts have no stakes, is made again', async () => {
    const store = createMemoryStore();
    await store.write(
      NAME,
      readFileSync(new URL('fixtures/review-v1.json', import.meta.url), 'utf8'),
    );
    const subject = engine.readGame(JSON.parse(store.read(NAME).text).game);
    await store.write(gameFileName('one'), writeGame(subject));
    expect((await reviewed(store, subject)).wasMade).toBe(true);
    expect((await reviewed(store, subject)).wasMade).toBe(false);
  });

  test.each([
    [0, 'goes to the move that mattered most'],
    [3, 'stays where the player has gone'],
  ])('from position %i %s', async (position) => {
    let lost = game;
    while (lost.status === 'playing') lost = longerBy(lost, 1);
    const { controller, clock } = await setUp();
    const player = { controller, background: reviewInBackground(controller, () => solver) };
    const { replay, run } = openReview(lost, { clock, solvers: [solver], player });
    replay.jump(position);
    await run.finished;
    expect(replay.getState().position).toBe(position || run.getState().review.keyMove);
  });
});

test('Show me plays the better move’s line, and then that of the move played', async () => {
  const clock = fakeClock();
  const lesson = { board: BRINK, best: 'left', played: 'up', options: { goal: 1024 } };
  const showMe = startShowMe(lesson, solver, clock);
  const captions = [];
  showMe.subscribe(() => captions.push(showMe.getState().caption));
  await vi.waitUntil(() => captions.length > 0, 30_000);
  await clock.advance(20_000);
  expect(captions.slice(0, 2)).toEqual([
    'Left, the better move. Move 1 of 1.',
    'Left, the better move. The game is won.',
  ]);
  expect(captions[2]).toMatch(/^Up, the move played\. Move 1/);
  showMe.step(-99);
  expect(showMe.getState()).toMatchObject({ side: 'played', board: BRINK, next: 'up' });
});
