import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newHome, play, savedGames } from './terminal.ts';

const KILLS = import.meta.env.MODE === 'thorough' ? 200 : 10;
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

test(`the game resumes after each of ${KILLS} kills`, { timeout: KILLS * 30_000 }, async () => {
  const home = newHome();
  let shown = 0;
  let midWrite = 0;
  for (let kill = 0; kill <= KILLS; kill++) {
    const app = await play(ARGS, { home });
    if (kill > 0) await app.sees('Welcome back');
    expect(app.number('Move')).toBeGreaterThanOrEqual(shown);
    if (kill === KILLS) break;

    // Steps of the golden ratio spread the moments evenly, and the same way in every run.
    await MOMENTS[kill % MOMENTS.length](app, (kill * 0.618034) % 1);
    app.kill('SIGKILL');
    expect((await app.exited).signal).toBe(9);
    // A kill can cut the last frame short, and the number with it.
    shown = app.number('Move') || shown;
    if (isWriting(home)) midWrite++;
  }
  expect(shown).toBeGreaterThan(KILLS);
  expect(savedGames(home)).toHaveLength(1);
  expect(existsSync(join(home, 'set-aside'))).toBe(false);
  console.info(`${KILLS} kills, ${midWrite} of them during a write: no move shown was lost.`);
});
