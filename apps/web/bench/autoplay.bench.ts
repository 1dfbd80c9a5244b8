import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { test } from '../test/support/app.ts';
import { autoplay, openForAutoplay, report } from './measure.ts';

const KIBITZ = fileURLToPath(new URL('../../cli/dist/kibitz.js', import.meta.url));

/** Seconds that one thread of `selfplay` takes for the first moves of the same game. */
function selfplaySeconds(size, level, moves) {
  const flags = `--json --threads 1 --games 1 --seed 1 --size ${size} --level ${level}`;
  const run = (most) => {
    const command = [KIBITZ, 'selfplay', ...flags.split(' '), '--max-moves', String(most)];
    const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
    return JSON.parse(output.trim().split('\n').at(-1)).summary.seconds;
  };
  // The page is timed without its start-up, so `selfplay` is too.
  return run(moves) - run(1);
}

for (const [size, level, length] of [
  [4, 'fast', 12_000],
  [4, 'normal', 3000],
  [12, 'fast', 12_000],
]) {
  test(`flat out on ${size}×${size} at ${level}`, async ({ app }) => {
    await openForAutoplay(app, `#seed=1&size=${size}&goal=none`, level);
    const { moves, seconds } = await autoplay(app, length);
    const ratio = selfplaySeconds(size, level, moves) / seconds;
    const figure = `${Math.round(moves / seconds)} moves/s, ${ratio.toFixed(2)}× selfplay (at least 0.5)`;
    report(`autoplay flat out, ${size}×${size} ${level}`, figure, ratio >= 0.5);
  });
}

for (const [size, spawner, length] of [
  [4, 'random', 5000],
  [12, 'random', 10_000],
  [12, 'evil', 2000],
]) {
  test(`main thread on ${size}×${size}, ${spawner}`, async ({ app, page, browser }) => {
    await openForAutoplay(app, `#seed=1&size=${size}&goal=none&spawner=${spawner}`, 'fast');
    await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
    await autoplay(app, length);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const thread = ({ pid, tid }) => `${pid}/${tid}`;
    const main = new Set(
      traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(thread),
    );
    const tasks = traceEvents.filter((event) => event.dur && main.has(thread(event)));
    if (tasks.length === 0) throw new Error('the trace holds no task of the main thread');
    const longest = (field) =>
      tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
    const [clock, cpu] = [longest('dur'), longest('tdur')];
    const figure = `${clock.toFixed(0)} ms by the clock, ${cpu.toFixed(0)} ms of CPU (at most 50)`;
    report(`longest task, ${size}×${size} ${spawner}`, figure, clock <= 50);
  });
}
