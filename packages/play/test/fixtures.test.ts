import { readdirSync, readFileSync } from 'node:fs';
import { writeGame } from '@kibitz/engine';
import { describe, expect, test } from 'vitest';
import { findingsOf, originOf, ownMoves, readProgress, startReview } from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import { opened, practising } from './practice-support.ts';
import {
  backUp,
  engine,
  failingStore,
  longerBy,
  moveCounts,
  playMoves,
  restart,
  restore,
  textsOf,
} from './support.ts';

// What releases stored. Every later one must open it, so these files never change.
const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url);

const textOf = (name) => readFileSync(fixture(name), 'utf8');
const empty = () => restart(createMemoryStore(), { askFirst: true });

function storeOf(folderName, store = createMemoryStore()) {
  const folder = fixture(folderName);
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.includes('.')) continue;
    store.write(name.replaceAll('\\', '/'), readFileSync(new URL(name, folder), 'utf8'));
  }
  return store;
}

/** The fixtures have the coach on, which would hold the move back. */
function playDespiteCoach(controller) {
  controller.changeSettings({ coach: false });
  playMoves(controller, 1);
}

test('version 1 of every stored format opens', async () => {
  const { controller, state } = await restart(storeOf('v1/'));
  const kind = {
    rules: '1024',
    size: { rows: 5, cols: 5 },
    spawner: 'hard',
    fourRate: 0.5,
    goal: 2048,
  };
  const id = '2026-01-01-000000-jab9';
  expect(state()).toMatchObject({ gameId: id, game: { moveCount: 32, score: 200 }, notices: [] });
  expect(state().settings).toEqual({
    level: 'strong',
    delay: 50,
    undo: false,
    coach: true,
    choices: { rules: 'endless', size: { rows: 3, cols: 4 }, spawner: 'evil', fourRate: 0.25 },
  });
  expect(controller.bestScores()).toEqual([
    { ...kind, assisted: false, score: 164 },
    { ...kind, assisted: true, score: 200 },
  ]);
  const progress = { score: 200, moveCount: 32, maxTile: 32, status: 'playing' };
  expect(await controller.pastGames()).toMatchObject([
    { ...kind, ...progress, id, assisted: true, savedAt: 1767225600000 },
  ]);
});

test('a version 1 game plays on', async () => {
  const { controller, store } = await restart(storeOf('v1/'));
  playDespiteCoach(controller);
  await controller.saved();
  expect((await restart(store)).state().game.moveCount).toBe(33);
});

test('version 1 of a backup opens, with version 2 of the scores and index, and a deletion', async () => {
  const here = await empty();
  await restore(here, textOf('backup-v1.json'));
  const { controller, state } = await restart(here.store);
  expect(state()).toMatchObject({ advising: true, best: 36, notices: [] });
  expect(await controller.pastGames()).toMatchObject([
    { fourRate: 0.25, goal: 512, moveCount: 12 },
  ]);
  expect(await controller.deletedGames()).toMatchObject([{ moveCount: 5 }]);
  controller.undo();
  expect(state().game.lastStep.kind).toBe('move');
});

test('a game of the first release counts toward progress, apart if the AI may have played it', async () => {
  const store = storeOf('v1/');
  const [entry] = store.list('index');
  store.write('games/plain.kibitz', writeGame(longerBy(engine.newGame({ seed: 1 }), 9)));
  store.write(
    'index/plain.json',
    store.read(entry).text.replace(/"moveCount":32/, '"moveCount":9'),
  );
  const { games } = await readProgress((await restart(store)).controller.saving);
  expect(games.map((game) => [originOf(game), game.moveCount])).toEqual([
    ['unknown', 32],
    ['own', 9],
  ]);
});

test.each(['ledger.json', 'changed'])(
  'version 1 of what progress stores opens, without its %s',
  async (name) => {
    const store = storeOf('progress-v1/');
    for (const lost of [name, ...store.list(name)]) store.remove(lost);
    const { controller, state } = await restart(store);
    const { games, streak } = await readProgress(controller.saving);
    const helped = games.find((game) => originOf(game) === 'ai');
    expect(ownMoves(helped)).toHaveLength(60);
    expect(helped.notes.daily).toEqual({ date: '2026-01-01', zone: 60 });
    expect(findingsOf(helped)).toMatchObject({ accuracy: 61.5, reasons: { buries: 2 } });
    expect(streak.longest).toBe(2);
    expect(state().notices).toEqual([]);
  },
);

test('the first release’s record also goes to the kind of game that made it', async () => {
  const { controller, state } = await restart(storeOf('releases/ec929d4/folder/'));
  expect(state()).toMatchObject({ best: 60, game: { settings: { fourRate: 0.25 } } });
  controller.newGame({ rules: '1024' });
  controller.place({ index: 0, value: 8 });
  expect(state().best).toBeGreaterThanOrEqual(60);
});

test('a review that 520f9db kept opens, or is made again, with no word of damage', async () => {
  const { controller, store, solver, state } = await restart(storeOf('releases/520f9db/folder/'));
  const kept = store.list('reviews');
  expect(kept).toHaveLength(2);
  for (const name of kept) {
    const id = name.slice('reviews/'.length, -'.json'.length);
    const { game } = await controller.saving.library.load(id);
    const { review } = await startReview(game, { solvers: [solver], keptIn: { store, id } })
      .finished;
    expect(review.moves).toHaveLength(game.moveCount);
  }
  expect([state().notices, store.list('set-aside')]).toEqual([[], []]);
});

test('an endgame that 520f9db left under way goes on', async () => {
  const store = storeOf('releases/520f9db/folder/');
  const { practice, warnings } = await practising({ store, game: undefined });
  const drill = await opened(practice, { kind: 'endgame', id: '3x3' });
  drill.close();
  expect([drill.state().game.moveCount, warnings]).toEqual([7, []]);
});

test('a save that the first release took in whole sets no record until it is played', async () => {
  const store = storeOf('v1/');
  store.write('games/friend.kibitz', writeGame(longerBy(engine.newGame({ seed: 1 }), 30)));
  store.write('index/friend.json', '{"version":1,"savedAt":5,"moveCount":30}');
  const { controller, state } = await restart(store);
  await controller.pastGames();
  await controller.reopen('friend');
  expect(state().best).toBe(0);
  playDespiteCoach(controller);
  expect(state().best).toBe(state().game.score);
});

// Each folder, backup and `stats.json` (what `kibitz stats --json` said of the folder) was left by
// that release's own command. The first had neither command, so the second made its two files.
describe.each([
  ['ec929d4', { resumed: 15, deleted: 0, matches: [] }],
  ['727288f', { resumed: 18, deleted: 1, matches: ['2x4 2/2'] }],
  ['520f9db', { resumed: 64, deleted: 1, matches: ['3x3 2/6', 'block-512 5/7'] }],
])('what %s stored', (release, { resumed, deleted, matches }) => {
  const folder = (store) => storeOf(`releases/${release}/folder/`, store);
  const backup = textOf(`releases/${release}/backup.json`);
  const stats = JSON.parse(textOf(`releases/${release}/stats.json`));

  async function expectWhole(store) {
    const { controller, state } = await restart(store);
    const { games, streak, puzzles, endgames } = await readProgress(controller.saving);
    const results = endgames.flatMap((endgame) => endgame.results);
    expect(results.map(({ id, matched, scored }) => `${id} ${matched}/${scored}`)).toEqual(matches);
    const expected = [...stats.games, ...stats.apart].sort(
      (one, other) => one.savedAt - other.savedAt,
    );
    expect(
      games.map((game) => ({
        ...game,
        origin: originOf(game),
        daily: game.notes.daily?.date ?? null,
        accuracy: findingsOf(game)?.accuracy ?? null,
      })),
    ).toMatchObject(
      // The first release took an imported replay for the player's own.
      expected.map((game) => (game.moveCount === 670 ? { ...game, origin: 'imported' } : game)),
    );
    expect([streak.longest, puzzles.total]).toEqual([stats.streak.longest, stats.puzzles.total]);
    expect(await controller.deletedGames()).toHaveLength(deleted);
    expect(state()).toMatchObject({ game: { moveCount: resumed }, settings: { coach: true } });
    const { scores } = JSON.parse(textOf(`releases/${release}/folder/best-scores.json`));
    expect(controller.bestScores()).toEqual(
      expect.arrayContaining(scores.map((score) => expect.objectContaining(score))),
    );
    expect(controller.bestScores().filter(({ score }) => score > 1000)).toEqual([]);
    return state().notices.filter(({ topic }) => topic !== 'storage');
  }

  test('opens whole, and again with nothing beside the saves that they can hold', async () => {
    const store = folder();
    expect(await expectWhole(store)).toEqual([]);
    expect(
      store.list().filter((name) => /^(index\/|deleted|accuracy|changed|ledger)/.test(name)),
    ).toEqual([]);
    for (const name of ['index.json', 'current.json']) store.remove(name);
    expect(await expectWhole(store)).toEqual([]);
  });

  test('opens whole where nothing can be written, and plays on once it can', async () => {
    const store = Object.assign(folder(failingStore()), {
      full: true,
      remove: () => Promise.reject('no'),
    });
    const before = textsOf(store);
    expect(await expectWhole(store)).toEqual([]);
    const { controller } = await restart(store);
    expect(textsOf(store)).toEqual(before);
    store.full = false;
    const counts = await moveCounts((await restart(folder())).controller);
    playDespiteCoach(controller);
    await controller.saved();
    expect(await moveCounts((await restart(store)).controller)).toEqual(
      counts.map((count) => (count === resumed ? count + 1 : count)),
    );
  });

  test('opens whole from its backup, which adds nothing to the folder', async () => {
    const here = await empty();
    await restore(here, backup);
    expect(await expectWhole(here.store)).toEqual([]);

    const there = await restart(folder());
    playMoves(there.controller, 1);
    await there.controller.pastGames();
    const before = await backUp(there);
    expect(await restore(there, backup)).toMatchObject({ added: 0, further: 0, setAside: 0 });
    expect(await backUp(there)).toBe(before);
  });

  test('says once that a save was cut short', async () => {
    const store = folder();
    const name = store.list('games').sort().at(-1);
    store.write(name, store.read(name).text.split('\n').slice(0, 5).join('\n'));
    const { controller, state } = await restart(store);
    expect(state().notices).toMatchObject([
      { text: expect.stringContaining(`of its ${resumed} moves are left`) },
    ]);
    await controller.saved();
    expect((await restart(store)).state().notices).toEqual([]);
  });
});
