import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { test } from '../../../../apps/web/test/support/app.ts';
import { autoplay, openForAutoplay, report } from './measure.ts';

const KIBITZ = fileURLToPath(new URL('../../../../apps/cli/dist/kibitz.js', import.meta.url));

/** Seconds, by the clock and of CPU, that one thread of `selfplay` takes for the first moves of the same game. */
function selfplaySeconds(size, level, moves) {
  const flags = `--json --threads 1 --games 1 --seed 1 --size ${size} --level ${level}`;
  const run = (most) => {
    const command = [KIBITZ, 'selfplay', ...flags.split(' '), '--max-moves', String(most)];
    const output = execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' });
    return JSON.parse(output.trim().split('\n').at(-1)).summary;
  };
  // The page is timed without its start-up, so `selfplay` is too.
  const [whole, startUp] = [run(moves), run(1)];
  return { clock: whole.seconds - startUp.seconds, cpu: whole.cpuSeconds - startUp.cpuSeconds };
}

/** Autoplays under a trace, and adds the tasks that the page and its worker ran. */
async function tracedAutoplay(app, browser, length) {
  await browser.startTracing(app.page, { categories: ['toplevel', '__metadata'] });
  const played = await autoplay(app, length);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const thread = ({ pid, tid }) => `${pid}/${tid}`;
  function tasksOf(name) {
    const threads = new Set(traceEvents.filter(({ args }) => args?.name === name).map(thread));
    const tasks = traceEvents.filter(
      (event) => event.tdur && event.name.endsWith('RunTask') && threads.has(thread(event)),
    );
    if (tasks.length === 0) throw new Error(`the trace holds no task of ${name}`);
    return tasks;
  }
  return { ...played, main: tasksOf('CrRendererMain'), worker: tasksOf('DedicatedWorker thread') };
}

for (const [size, level, length] of [
  [4, 'fast', 12_000],
  [4, 'normal', 2000],
  [12, 'fast', 12_000],
]) {
  test(`flat out on ${size}×${size} at ${level}`, async ({ app }) => {
    await openForAutoplay(app, `#seed=1&size=${size}&goal=none`, level);
    const { moves, seconds } = await autoplay(app, length);
    const ratio = selfplaySeconds(size, level, moves).clock / seconds;
    const figure = `${Math.round(moves / seconds)} moves/s, ${ratio.toFixed(2)}× selfplay (at least 0.5)`;
    report(`autoplay flat out, ${size}×${size} ${level}`, figure, ratio >= 0.5);
  });
}

for (const [size, spawner, length] of [
  [4, 'random', 5000],
  [12, 'random', 10_000],
  [12, 'evil', 2000],
]) {
  test(`main thread on ${size}×${size}, ${spawner}`, async ({ app, browser }) => {
    await openForAutoplay(app, `#seed=1&size=${size}&goal=none&spawner=${spawner}`, 'fast');
    const { moves, main, worker } = await tracedAutoplay(app, browser, length);
    const longest = (field) =>
      main.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000;
    const [clock, cpu] = [longest('dur'), longest('tdur')];
    const figure = `${clock.toFixed(0)} ms by the clock, ${cpu.toFixed(0)} ms of CPU (at most 50)`;
    report(`longest task, ${size}×${size} ${spawner}`, figure, clock <= 50);
    if (spawner !== 'random') return;
    // On a busy machine the clock says more about scheduling than about the page.
    const selfplay = selfplaySeconds(size, 'fast', moves).cpu;
    const share = (tasks) =>
      (tasks.reduce((sum, { tdur }) => sum + tdur / 1e6, 0) / selfplay).toFixed(2);
    report('  CPU time against selfplay', `worker ${share(worker)}×, main thread ${share(main)}×`);
  });
}
