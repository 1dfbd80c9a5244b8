import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeGame } from '@kibitz/engine';
import { readBackup } from '@kibitz/play';
import { expect, test } from 'vitest';
import { afterKeys, engine, KIBITZ, newHome, play, savedGames } from './terminal.ts';

const KILLS = import.meta.env.MODE === 'thorough' ? 200 : 10;
const OLDER_GAMES = 100;
const ARGS = '--size 12 --rules endless --seed 1 --level fast --delay 0'.split(' ');

const isWriting = (home) => readdirSync(join(home, 'writing')).length > 0;

/** Each keeps the game moving, and returns at the moment to strike. */
const MOMENTS = [
  async function whileTyping(app, random) {
    for (let key = 0; key < 1 + random * 40; key++) {
      app.type('wasd'[key % 4]);
      await sleep(3);
    }
  },
  async function duringAutoplay(app, random) {
    const from = app.number('Move');
    app.type(' ');
    await app.until(() => expect(app.number('Move')).toBeGreaterThan(from));
    await sleep(random * 100);
  },
  async function duringASave(app, random) {
    await MOMENTS[0](app, random);
    for (let key = 0; key < 100; key++) {
      app.type('wasd'[key % 4]);
      await sleep(0);
      for (let look = 0; look < 200; look++) if (isWriting(app.home)) return;
    }
  },
];

/** Runs a command, and kills it the moment that `isDue` holds. Says whether it was in time. */
async function killed(home, args, isDue = () => false) {
  const child = spawn(process.execPath, [KIBITZ, ...args], {
    env: { KIBITZ_HOME: home },
    stdio: 'ignore',
  });
  const exit = once(child, 'exit');
  while (child.exitCode === null && !isDue()) await sleep(0);
  child.kill('SIGKILL');
  const [status, signal] = await exit;
  expect(status || 0).toBe(0);
  return signal !== null;
}

function homeWithGames() {
  const home = newHome();
  mkdirSync(join(home, 'games'));
  for (let seed = 0; seed < OLDER_GAMES; seed++) {
    const game = afterKeys(engine.newGame({ seed }), 'wasd');
    writeFileSync(join(home, 'games', `older${seed}.kibitz`), writeGame(game));
  }
  // Enough for a backup to be caught half written.
  writeFileSync(join(home, 'ballast.txt'), 'x'.repeat(2 ** 21));
  return home;
}

test(`no shown move is lost, no file cut and no game doubled by ${KILLS} kills`, {
  timeout: KILLS * 30_000,
}, async () => {
  const [home, otherHome, folder] = [homeWithGames(), newHome(), newHome()];
  const backup = join(folder, 'backup.json');
  const otherGames = join(otherHome, 'games');
  mkdirSync(otherGames);
  const caught = { saves: 0, backups: 0, restores: 0 };
  let shown = 0;

  async function killPlay(moment, random) {
    const app = await play(ARGS, { home });
    if (shown > 0) await app.sees('Welcome back');
    expect(app.number('Move')).toBeGreaterThanOrEqual(shown);
    await moment(app, random);
    app.kill('SIGKILL');
    expect((await app.exited).signal).toBe(9);
    // A kill can cut the last frame short, and the number with it.
    shown = app.number('Move') || shown;
    if (isWriting(home)) caught.saves++;
  }

  async function killBackup() {
    rmSync(backup, { force: true });
    if (await killed(home, ['backup', backup], () => readdirSync(folder).length > 0))
      caught.backups++;
    if (!existsSync(backup)) await killed(home, ['backup', backup]);
    expect(readBackup(readFileSync(backup, 'utf8')).has('ballast.txt')).toBe(true);
    expect(readdirSync(folder)).toEqual(['backup.json']);
  }

  /** The other home has an earlier state of the game in play, and loses the rest each time. */
  async function killRestore(random) {
    for (const name of readdirSync(otherGames))
      if (name.startsWith('older')) rmSync(join(otherGames, name));
    const isDue = () => readdirSync(otherGames).length > random * OLDER_GAMES;
    if (await killed(otherHome, ['restore', backup], isDue)) caught.restores++;
    const seeds = savedGames(otherHome).map(
      ({ settings }) => `${settings.size.rows} ${settings.seed}`,
    );
    expect(new Set(seeds).size).toBe(seeds.length);
  }

  const kinds = [
    ...MOMENTS.map((moment) => (random) => killPlay(moment, random)),
    killBackup,
    killRestore,
  ];
  // Steps of the golden ratio spread the moments evenly, and the same way in every run.
  for (let kill = 0; kill < KILLS; kill++) await kinds[kill % kinds.length]((kill * 0.618034) % 1);

  await killed(otherHome, ['restore', backup]);
  expect(shown).toBeGreaterThan(KILLS);
  for (const each of [home, otherHome]) {
    const moveCounts = savedGames(each).map(({ moveCount }) => moveCount);
    expect(moveCounts).toHaveLength(OLDER_GAMES + 1);
    expect(Math.max(...moveCounts)).toBeGreaterThanOrEqual(shown);
    expect(existsSync(join(each, 'set-aside'))).toBe(false);
  }
  console.info(`${KILLS} kills, and nothing lost, cut or doubled. Caught under way:`, caught);
});
