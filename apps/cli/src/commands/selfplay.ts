import { constants } from 'node:os';
import { createEngine, type Engine, type Evaluator } from '@kibitz/engine';
import { counted, formatCount, messageOf } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import { warn } from '../io/failure.ts';
import { print, reportFallback } from '../io/output.ts';
import { showProgress } from '../io/progress.ts';
import { BotError, withBots } from '../selfplay/bot-player.ts';
import type { Player } from '../selfplay/game.ts';
import { planOf, type SelfplayFlags } from '../selfplay/plan.ts';
import { openPositionsFile } from '../selfplay/positions.ts';
import { JSON_REPORTER, TEXT_REPORTER } from '../selfplay/report.ts';
import { openSaveFolder } from '../selfplay/save-folder.ts';
import { Series } from '../selfplay/series.ts';
import { statisticsOf } from '../selfplay/statistics.ts';
import { threadCount, withWorkers } from '../threads/pool.ts';

/** From so many cells up, the AI's games last too long to wait for. */
const ENDLESS_CELLS = 30;

/** The listener stays: under `npm start`, one Ctrl-C arrives from the terminal and from npm. */
function interruption(): Promise<void> {
  return new Promise((resolve) => process.on('SIGINT', () => resolve()));
}

/** By default these end Node without its `exit` event, on which bots and drafts are cleared away. */
function exitOnSignals(): void {
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function withPlayers(
  engine: Engine,
  { bot, botTimeout, backend }: SelfplayFlags,
  count: number,
  use: (players: Player[]) => Promise<void>,
): Promise<void> {
  if (bot) return withBots(engine, { command: bot, timeoutSeconds: botTimeout }, count, use);
  return withWorkers(backend, (startWorkers) => use(startWorkers(count)));
}

export async function selfplay(flags: SelfplayFlags): Promise<void> {
  const engine = await createEngine(engineOptions(flags.backend));
  const plan = await planOf(engine, flags);
  const { size, fourRate, spawner } = engine.newGame(plan.request.game).settings;
  const save = flags.save === undefined ? undefined : openSaveFolder(flags.save);
  const positions = flags.positions === undefined ? undefined : openPositionsFile(flags.positions);
  if (size.rows * size.cols >= ENDLESS_CELLS && !flags.maxMoves && !flags.until) {
    warn('a game on this board may run for days; --max-moves or --until ends it sooner');
  }

  const reporter = flags.json ? JSON_REPORTER : TEXT_REPORTER;
  // Not every program can run twice at once.
  const threads = threadCount(flags.threads ?? (flags.bot ? 1 : undefined), plan.games);
  const interrupted = interruption();
  exitOnSignals();
  const start = performance.now();
  let evaluator: Evaluator | undefined;
  const request = { ...plan.request, drafts: positions?.drafts };
  const series = new Series(
    { ...plan, request },
    {
      finished({ result, record, fallback, evaluator: used }): void {
        progress.erase();
        reportFallback(fallback);
        evaluator ??= used;
        if (record) save?.(result.seed, record);
      },
      report(result, place): void {
        positions?.add(result.seed);
        progress.erase();
        process.stdout.write(`${reporter.game(result, place).join('\n')}\n`);
      },
    },
  );
  const progress = showProgress(
    () =>
      `Played ${formatCount(series.finishedCount)} of ${counted(plan.games, 'game')}, ` +
      counted(series.moveCount, 'move'),
    { isShared: flags.bot !== undefined },
  );

  let failure: unknown;
  let seconds = 0;
  await withPlayers(engine, flags, threads, async (players) => {
    const playing = Promise.all(players.map((player) => series.playWith(player)));
    await Promise.race([playing, interrupted]).catch((error) => {
      failure = error;
    });
    seconds = (performance.now() - start) / 1000;
    progress.stop();
    series.stop();
  });
  // Such as flags that the engine refuses: there was no run to sum up.
  if (failure && series.finishedCount === 0 && !(failure instanceof BotError)) throw failure;

  const { user, system } = process.cpuUsage();
  const isPartial = series.finishedCount < plan.games;
  const summary = reporter.summary({
    ...statisticsOf(series.results),
    movesPerSecond: Math.round(series.moveCount / seconds),
    seconds: Number(seconds.toFixed(3)),
    cpuSeconds: Math.round((user + system) / 1000) / 1000,
    threads,
    size,
    fourRate,
    spawner,
    level: flags.level ?? (flags.bot ? null : 'normal'),
    evaluator: evaluator ?? null,
    backend: engine.backend,
    bot: flags.bot,
    interrupted: isPartial,
  });
  await print(...summary);
  // Not thrown, since exiting at once would cut off a reader that is behind.
  if (failure) warn(messageOf(failure));
  if (failure || isPartial) process.exitCode = 1;
}
