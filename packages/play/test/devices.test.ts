// Two devices play, and carry backups to each other.
import { DIRECTIONS, readBoard, readSave } from '@kibitz/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createPractice,
  gameFileName,
  playDaily,
  readBackup,
  readDaily,
  readProgress,
} from '../src/index.ts';
import { createMemoryStore } from './memory-store.ts';
import {
  backUp,
  engine,
  fakeClock,
  playMoves,
  restart,
  restore,
  settle,
  slowStore,
} from './support.ts';

const HOUR = 3_600_000;
/** How far a wrong clock is out, in hours. */
const SKEWS = [-40 * 24, -3, 0, 400 * 24];
const puzzlesOf = (device) => createPractice({ ...device, warn: expect.unreachable }).puzzles;

function puzzle(which) {
  const moves = [{ direction: 'left', grade: 'blunder', chance: 0, reach: 0, risk: 1 }];
  const board = readBoard(`1${which + 1}/00`);
  return {
    board,
    fourRate: 0.1,
    goal: null,
    target: 8,
    evaluator: 'learned',
    played: 'left',
    moves,
  };
}

const pick = (list, which) => list[which % list.length];

/** Each is given the device that acts, a small number, and the other device. */
const ACTS = {
  play({ controller }, n) {
    for (let move = 0; move < 4 + n; move++) controller.move(pick(DIRECTIONS, n + move * move));
    controller.playOn();
  },
  undo({ controller }, n) {
    for (let step = 0; step <= n; step++) controller.undo();
  },
  redo: ({ controller }) => controller.redo(),
  async letTheAiPlay({ controller }) {
    controller.playTen();
    await settle();
    controller.stop();
  },
  deal: ({ controller }, n) => controller.newGame({ seed: n, goal: 16 }),
  import: ({ controller }, n) =>
    controller.keep(engine.newGame({ seed: n }).move('up').move('left')),
  async reopen({ controller }, n) {
    const game = pick(await controller.pastGames(), n);
    if (game) await controller.reopen(game.id);
  },
  async delete({ controller }, n) {
    const game = pick(await controller.pastGames(), n);
    if (game) controller.deleteGame(game);
  },
  async undelete({ controller }, n) {
    const game = pick(await controller.deletedGames(), n);
    if (game) controller.undeleteGame(game.id);
  },
  async daily({ controller }, n) {
    await playDaily(controller, { date: `2026-01-0${n + 1}`, zone: 0 });
    for (let move = 0; move < 70; move++) controller.move(pick(DIRECTIONS, move));
    await readDaily(controller);
  },
  async puzzle(device, n) {
    const puzzles = puzzlesOf(device);
    await puzzles.add(puzzle(n));
    await puzzles.note(pick(await puzzles.due(), n), pick(['solved', 'missed', 'dropped'], n));
  },
  choose: ({ controller }, n) =>
    controller.changeSettings(n % 2 ? { delay: n } : { undo: true, coach: false }),
  setClock({ clock }, n) {
    clock.skew = pick(SKEWS, n) * HOUR;
  },
  async carry(device, _, other) {
    await restore(other, await backUp(device));
    await other.controller.reopen(device.state().gameId);
  },
};
const names = [...Object.keys(ACTS), 'play', 'play', 'play', 'undo', 'delete', 'carry', 'carry'];
const script = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...names), fc.nat(3)), {
  minLength: 8,
  maxLength: 30,
});

/** Plays a script, and backs up after each act. */
async function live(acts) {
  const clock = fakeClock();
  function newDevice() {
    const own = { ...clock, skew: 0, now: () => clock.now() + own.skew };
    return restart(createMemoryStore(), { clock: own });
  }
  const devices = [await newDevice(), await newDevice()];
  const backups = [];
  for (const [who, act, n] of acts) {
    await clock.advance(HOUR);
    await ACTS[act](devices[who], n, devices[1 - who]);
    backups.push(await backUp(devices[who]));
  }
  return { clock, devices, backups };
}

/**
 * Every stored fact, byte for byte. Which of two parted games has the `-2`, and how it came to be
 * deleted or not, are a device's own affair.
 */
async function factsOf(device) {
  const { kept, deleted } = await device.controller.saving.library.list();
  // A game on the board that is deleted gives way to a new deal.
  const deals = kept.filter(({ isBegun }) => !isBegun).map(({ id }) => gameFileName(id));
  return [...readBackup(await backUp(device))]
    .filter(([name]) => !deals.includes(name))
    .map(([name, text]) => {
      const isDeleted = deleted.some(({ id }) => name === gameFileName(id));
      const facts = text.replace(/\n#\{"deletedAt".*/g, '');
      return `${name.replace(/(-\d)+(?=\.kibitz)/, '')} ${isDeleted} ${facts}`;
    })
    .sort();
}

async function swapBackups(devices) {
  const backups = await Promise.all(devices.map(backUp));
  for (const [which, device] of devices.entries()) await restore(device, backups[1 - which]);
}

function gamesIn(backup) {
  const saves = [...readBackup(backup)].filter(([name]) => name.startsWith('games/'));
  return saves.map(([name, text]) => `${name.slice(0, 28)} ${readSave(text).history()}`);
}

const check = (property, numRuns) =>
  fc.assert(fc.asyncProperty(script, fc.nat(), property), { seed: 21, numRuns });

test('restoring in any order, twice or at once gives one store, with each game once', async () => {
  let [parted, overtaken] = [0, 0];
  await check(async (acts, seed) => {
    const { clock, backups } = await live(acts);
    const [shuffled] = fc.sample(fc.shuffledSubarray(backups, { minLength: backups.length }), {
      seed,
      numRuns: 1,
    });
    const open = (store) => restart(store, { clock, askFirst: true });
    async function inTurn(order) {
      const device = await open(createMemoryStore());
      for (const backup of order) await restore(device, backup);
      return device;
    }
    const device = await inTurn(backups);
    const facts = await factsOf(device);
    expect(await factsOf(await inTurn([...shuffled, ...shuffled.slice(-3)]))).toEqual(facts);

    const shared = slowStore();
    const windows = await Promise.all(shuffled.map(() => open(shared)));
    await Promise.all(windows.map((window, which) => restore(window, shuffled[which])));
    expect(await factsOf(windows[0])).toEqual(facts);

    const states = [...new Set(backups.flatMap(gamesIn))];
    const furthest = states.filter(
      (state) => !states.some((other) => other !== state && other.startsWith(state)),
    );
    expect(gamesIn(await backUp(device)).sort()).toEqual(furthest.sort());
    overtaken += states.length - furthest.length;
    parted += furthest.length - new Set(furthest.map((state) => state.slice(0, 28))).size;
  }, 32);
  expect(Math.min(parted, overtaken)).toBeGreaterThan(3);
});

test('two devices that swap backups hold the same, and what one then does wins by any clock', async () => {
  let reversals = 0;
  await check(async (acts, seed) => {
    const { devices } = await live(acts);
    await swapBackups(devices);
    expect(await factsOf(devices[0])).toEqual(await factsOf(devices[1]));

    const { controller, state, ...device } = pick(devices, seed);
    ACTS.setClock(device, seed >> 1);
    const { kept, deleted } = await controller.saving.library.sweep();
    const game = pick([...deleted, ...kept.filter(({ isBegun }) => isBegun)], seed >> 3);
    if (game && deleted.includes(game)) controller.undeleteGame(game.id);
    else if (game) controller.deleteGame(game);
    reversals += Number(deleted.includes(game));
    const delay = state().settings.delay === 50 ? 100 : 50;
    controller.changeSettings({ delay });
    const wanted = (await factsOf({ controller })).filter((fact) => fact.startsWith('games/'));

    await swapBackups(devices);
    for (const each of devices) {
      expect(await factsOf(each)).toEqual(expect.arrayContaining(wanted));
      expect(each.state().settings.delay).toBe(delay);
    }
  }, 40);
  expect(reversals).toBeGreaterThan(3);
});

test('of a deletion, its undoing and a move on either device, the last decides', () => {
  const turns = fc.array(
    fc.tuple(fc.nat(1), fc.constantFrom('toggle', 'toggle', 'move', 'carry')),
    {
      minLength: 2,
      maxLength: 8,
    },
  );
  async function decides(acts, player) {
    const { clock, devices } = await live([
      [0, 'play', 3],
      [0, 'carry', 0],
    ]);
    const id = devices[0].state().gameId;
    const isDeletedOn = async ({ controller }) =>
      (await controller.deletedGames()).some((game) => game.id === id);
    let isDeleted = false;
    for (const [who, act] of acts) {
      await clock.advance(HOUR);
      const { controller } = devices[who];
      if (act === 'carry') await restore(devices[1 - who], await backUp(devices[who]));
      else if (act === 'toggle') {
        isDeleted = !(await isDeletedOn(devices[who]));
        if (isDeleted) controller.deleteGame({ id });
        else controller.undeleteGame(id);
        // With moves on both devices there would be two games.
      } else if (who === player && (await controller.reopen(id))) {
        playMoves(controller, 1);
        isDeleted = false;
      }
      await controller.saved();
    }
    await swapBackups(devices);
    expect(await Promise.all(devices.map(isDeletedOn))).toEqual([isDeleted, isDeleted]);
  }
  return fc.assert(fc.asyncProperty(turns, fc.nat(1), decides), { seed: 22, numRuns: 80 });
});

test('all but the saves, the logs of practice and the settings can be deleted with nothing lost', () =>
  check(async (acts) => {
    const { devices } = await live(acts);
    const [{ store, controller, clock }] = devices;
    const seenBy = async ({ saving, pastGames, deletedGames, bestScores }) => ({
      progress: await readProgress(saving),
      games: (await pastGames()).filter(({ isBegun }) => isBegun),
      deleted: await deletedGames(),
      scores: bestScores(),
    });
    const before = await seenBy(controller);
    for (const name of store.list())
      if (!/^(games|practice\/puzzles|settings)/.test(name)) store.remove(name);
    expect(await seenBy((await restart(store, { clock })).controller)).toEqual(before);
  }, 40));
