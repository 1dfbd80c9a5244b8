import { expect, test } from 'vitest';
import {
  describeDaily,
  onNewDay,
  playDaily,
  readDaily,
  shareLine,
  viewGame,
} from '../src/index.ts';
import {
  backUp,
  engine,
  failingStore,
  fakeClock,
  playMoves,
  restart,
  restore,
  setUp,
} from './support.ts';

const march = (date, zone = 0) => ({ date: `2026-03-${String(date).padStart(2, '0')}`, zone });

async function earn(controller, ...days) {
  for (const day of days) {
    await playDaily(controller, day);
    playMoves(controller, 50);
  }
}

const streakOn = async (controller, day) => (await readDaily(controller, day)).streak;

// These pins are never updated: players on different releases share a deal.
test('a date deals the same tiles for good, whatever the player’s own choices', async () => {
  const { controller, state } = await setUp();
  const choices = { rules: '1024', size: { rows: 5, cols: 5 }, spawner: 'evil', fourRate: 1 };
  controller.changeSettings({ choices });
  await playDaily(controller, march(14));
  expect(state().game.board.join('/')).toBe('0,0,0,0/4,0,0,0/2,0,0,0/0,0,0,0');
  playMoves(controller, 60);
  expect(state().game.board.join('/')).toBe('2,16,4,64/8,4,8,16/0,2,2,8/0,0,0,0');
  expect(shareLine(await readDaily(controller, march(14)))).toBe(
    'Kibitz daily 2026-03-14: 452 points, tile 64, 60 moves · still going',
  );
  await playDaily(controller, march(15, 780));
  expect(state().game.board.join('/')).toBe('0,2,0,0/0,0,0,0/0,0,0,2/0,0,0,0');
});

test('today’s deal goes on where it was left, in the next sitting too', async () => {
  const { controller, store } = await setUp();
  await playDaily(controller, march(1));
  playMoves(controller, 7);
  controller.newGame();
  await controller.saved();
  const next = await restart(store);
  await playDaily(next.controller, march(1));
  expect(next.state()).toMatchObject({ game: { moveCount: 7 }, notes: { daily: march(1) } });
});

test('a window that was left on today’s deal plays on from where another left it', async () => {
  const { controller, store, state } = await setUp();
  await playDaily(controller, march(1));
  playMoves(controller, 7);
  await controller.saved();
  const { revision } = state();
  await playDaily(controller, march(1));
  expect(state().revision).toBe(revision);

  const other = await restart(store);
  playMoves(other.controller, 5);
  await other.controller.saved();
  await playDaily(controller, march(1));
  playMoves(controller, 1);
  await controller.saved();
  expect(state()).toMatchObject({ game: { moveCount: 13 }, notices: [] });
});

test('a screen hears of each new day, at midnight or after the clock has jumped', async () => {
  const timers = fakeClock();
  let ahead = new Date(2026, 2, 14, 23, 58, 30) - timers.now();
  const clock = { ...timers, now: () => timers.now() + ahead };
  const heard = [];
  const stop = onNewDay(clock, () => heard.push(new Date(clock.now())));
  await timers.advance(150_000);
  ahead -= 3_600_000;
  await timers.advance(60_000);
  stop();
  await timers.advance(7_200_000);
  expect(heard).toEqual([new Date(2026, 2, 15), new Date(2026, 2, 14, 23, 2)]);
});

test('a streak lasts through the next day, and a missed day ends it', async () => {
  const { controller } = await setUp();
  await earn(controller, march(1), march(2), march(3));
  expect(await streakOn(controller, march(4))).toEqual({ current: 3, longest: 3 });
  expect(await streakOn(controller, march(5))).toEqual({ current: 0, longest: 3 });
  await earn(controller, march(5));
  const { streak, week } = await readDaily(controller, march(5));
  expect(streak).toEqual({ current: 1, longest: 3 });
  expect(week.filter(({ earned }) => earned).map(({ weekday }) => weekday)).toEqual([
    'Sun',
    'Mon',
    'Tue',
    'Thu',
  ]);
});

test('a glance, or the AI’s moves, earn no day', async () => {
  const { controller, clock, state } = await setUp();
  await playDaily(controller, march(1));
  playMoves(controller, 3);
  controller.autoplay();
  await clock.advance(20_000);
  expect(state().game.moveCount).toBeGreaterThan(50);
  const daily = await readDaily(controller, march(1));
  expect(daily.streak.current).toBe(0);
  expect(shareLine(daily)).toContain('with the AI');
});

test('a deal played through midnight counts for its own date, and can be shared', async () => {
  const { controller } = await setUp();
  await earn(controller, march(1));
  await playDaily(controller, march(2));
  playMoves(controller, 50);
  const daily = await readDaily(controller, march(3));
  expect(daily.game).toBeUndefined();
  expect(daily.streak.current).toBe(2);
  // Today's streak is no part of yesterday's result.
  expect(shareLine(daily)).toMatch(/^Kibitz daily 2026-03-02: .* still going$/);
});

test.each([
  [10, 0],
  [50, 1],
])(
  'a deal left after %i moves, and finished two days late, earns %i days',
  async (moves, longest) => {
    const { controller, clock } = await setUp();
    await playDaily(controller);
    playMoves(controller, moves);
    await clock.advance(2 * 86_400_000);
    playMoves(controller, 1000);
    expect((await readDaily(controller)).streak.longest).toBe(longest);
  },
);

test('deleting today’s deal gives no second try, and erasing it gives a marked one', async () => {
  const { controller, state } = await setUp();
  await playDaily(controller);
  playMoves(controller, 50);
  const { game } = await readDaily(controller);
  controller.deleteGame(game);
  await playDaily(controller);
  expect(state()).toMatchObject({ gameId: game.id, game: { moveCount: 50 } });
  controller.deleteGame(game);
  await controller.eraseGames([game.id]);
  await playDaily(controller);
  playMoves(controller, 1);
  expect(shareLine(await readDaily(controller))).toContain('not the first try');
});

test('a coach that was left on stays out of the daily deal, until it is switched on there', async () => {
  const { controller, state, clock } = await setUp({ overrides: { coach: true } });
  await playDaily(controller);
  await clock.advance(1);
  expect(viewGame(state()).remark).toMatch(/^Warnings rest/);
  playMoves(controller, 3);
  expect(state().game).toMatchObject({ moveCount: 3, assisted: false });
  controller.changeSettings({ coach: true });
  await clock.advance(1);
  playMoves(controller, 1);
  expect(state().held.grade).toBe('blunder');
});

test.each([
  ['east over the date line', [march(1, -600), march(2, -600), march(4, 780)], march(4, 780), 3],
  ['east, before the next deal', [march(1, -480), march(2, -480)], march(4, 660), 2],
  ['west, back to yesterday', [march(1, 780), march(2, 780)], march(1, -600), 2],
  ['to summer time, which excuses nothing', [march(1, 60)], march(3, 120), 0],
  ['to a clock set back', [march(20), march(21), march(2)], march(2), 2],
  ['back from a clock set ahead', [march(1), march(2), march(30), march(3)], march(3), 3],
])('a streak goes %s', async (_, days, today, current) => {
  const { controller } = await setUp();
  await earn(controller, ...days);
  expect(await streakOn(controller, today)).toMatchObject({ current });
});

test('a streak outlasts its games, and its games outlast a damaged record', async () => {
  const { controller, store, state } = await setUp();
  await earn(controller, march(1), march(2));
  store.write('daily.jsonl', '{"version":1,"da');
  expect((await streakOn(controller, march(2))).current).toBe(2);
  expect(state().notices).toMatchObject([{ text: expect.stringContaining('set-aside') }]);

  controller.newGame();
  await controller.eraseGames((await controller.pastGames()).map(({ id }) => id));
  expect((await streakOn(controller, march(2))).current).toBe(2);
  expect(describeDaily(await readDaily(controller, march(2)))).toBe('Today counts already.');
});

test.each(['{"version":1,"da', '\0\0\0\0'])(
  'a streak outlasts a torn last line: %j',
  async (torn) => {
    const { controller, store } = await setUp();
    const lines = [1, 2, 3].map((date) => `${JSON.stringify({ version: 1, ...march(date) })}\n`);
    store.write('daily.jsonl', lines.join('') + torn);
    await earn(controller, march(4));
    expect((await streakOn(controller, march(4))).current).toBe(4);
    await controller.eraseGames([controller.getState().gameId]);
    expect((await streakOn((await restart(store)).controller, march(4))).current).toBe(4);
  },
);

test('a streak outlasts a torn line on a disk that is too full to mend it', async () => {
  const { controller, store } = await setUp({ store: failingStore() });
  store.write('daily.jsonl', `${JSON.stringify({ version: 1, ...march(1) })}\n{"ver`);
  store.full = true;
  expect((await streakOn(controller, march(1))).current).toBe(1);
});

test('two windows, and a backup from elsewhere, add their days up', async () => {
  const [one, elsewhere] = [await setUp(), await setUp()];
  const other = await restart(one.store);
  await earn(one.controller, march(1));
  await earn(other.controller, march(2));
  await Promise.all([one, other].map(({ controller }) => readDaily(controller)));
  await earn(elsewhere.controller, march(3));
  await readDaily(elsewhere.controller);
  await elsewhere.controller.eraseGames([elsewhere.state().gameId]);

  expect(await restore(one, await backUp(elsewhere))).toMatchObject({ setAside: 0 });
  expect((await streakOn(one.controller, march(3))).current).toBe(3);
});

test('the deal on the board is the one shared, even once today’s has been played', async () => {
  const { controller, state } = await setUp();
  await playDaily(controller, march(1));
  playMoves(controller, 3);
  await controller.saved();
  const { gameId } = state();
  await playDaily(controller, march(2));
  playMoves(controller, 5);
  await controller.reopen(gameId);
  expect(shareLine(await readDaily(controller, march(2)))).toMatch(/2026-03-01: .* 3 moves/);
});

test('a link to today’s deal counts for the day, and returns to its game once that is over', async () => {
  const { controller, state } = await setUp();
  const { today } = await readDaily(controller);
  const follow = (date) => controller.receive(engine.readGame(`#daily=${date}`));
  await follow(today.date);
  playMoves(controller, 2000);
  const { game } = state();
  expect(game.status).toBe('lost');

  await follow('2025-06-01');
  expect(state()).toMatchObject({ game: { settings: { seed: 20250601 } } });
  playMoves(controller, 60);
  expect((await readDaily(controller)).streak).toEqual({ current: 1, longest: 1 });
  expect(state().notes.daily).toBeUndefined();
  await follow(today.date);
  expect(state().game.score).toBe(game.score);
});
