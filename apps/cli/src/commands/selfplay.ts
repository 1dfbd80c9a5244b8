import { createEngine, type GameOptions } from '@kibitz/engine';
import { counted, formatCount } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import type { AiFlags } from '../flags.ts';
import { UsageError, warn } from '../io/failure.ts';
import { print, reportFallback } from '../io/output.ts';
import { showProgress } from '../io/progress.ts';
import { JSON_REPORTER, TEXT_REPORTER } from '../selfplay/report.ts';
import { Series, type SeriesPlan } from '../selfplay/series.ts';
import { statisticsOf } from '../selfplay/statistics.ts';
import { threadCount, withWorkers } from '../threads/pool.ts';

/** From so many cells up, the AI's games last too long to wait for. */
const ENDLESS_CELLS = 30;

interface SelfplayFlags extends AiFlags, Pick<GameOptions, 'size' | 'rules' | 'spawner'> {
  readonly games: number;
  readonly seed: number;
  readonly threads?: number;
  readonly maxMoves?: number;
  readonly until?: number;
}

function planOf(flags: SelfplayFlags): SeriesPlan {
  const { games, seed, size, rules, spawner, fourRate, level, evaluator } = flags;
  if (games - 1 > Number.MAX_SAFE_INTEGER - seed) {
    throw new UsageError(
      `--seed and --games must keep every seed within ${Number.MAX_SAFE_INTEGER}`,
    );
  }
  const request = {
    game: { size, rules, spawner, fourRate },
    ai: { level, evaluator },
    maxMoves: flags.maxMoves ?? Number.POSITIVE_INFINITY,
    until: flags.until ?? Number.POSITIVE_INFINITY,
  };
  return { firstSeed: seed, games, request };
}

/** The listener stays: under `npm start`, one Ctrl-C arrives from the terminal and from npm. */
function interruption(): Promise<void> {
  return new Promise((resolve) => process.on('SIGINT', () => resolve()));
}

export async function selfplay(flags: SelfplayFlags): Promise<void> {
  const plan = planOf(flags);
  const engine = await createEngine(engineOptions(flags.backend));
  const { size, fourRate, spawner } = engine.newGame(plan.request.game).settings;
  if (size.rows * size.cols >= ENDLESS_CELLS && !flags.maxMoves && !flags.until) {
    warn('a game on this board may run for days; --max-moves or --until ends it sooner');
  }

  const reporter = flags.json ? JSON_REPORTER : TEXT_REPORTER;
  const threads = threadCount(flags.threads, plan.games);
  const interrupted = interruption();
  const start = performance.now();
  const series = new Series(plan, ({ result, fallback }) => {
    progress.erase();
    reportFallback(fallback);
    process.stdout.write(`${reporter.game(result, series.played.length - 1).join('\n')}\n`);
  });
  const progress = showProgress(
    () =>
      `Played ${formatCount(series.finishedCount)} of ${counted(plan.games, 'game')}, ` +
      counted(series.moveCount, 'move'),
  );

  await withWorkers(flags.backend, async (hire) => {
    const playing = Promise.all(hire(threads).map((player) => series.employ(player)));
    await Promise.race([playing, interrupted]);
    series.stop();
  }).finally(progress.stop);

  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage();
  const isPartial = series.played.length < plan.games;
  const summary = reporter.summary({
    ...statisticsOf(series.results),
    movesPerSecond: Math.round(series.moveCount / seconds),
    seconds: Number(seconds.toFixed(3)),
    cpuSeconds: Math.round((user + system) / 1000) / 1000,
    threads,
    size,
    fourRate,
    spawner,
    level: flags.level ?? 'normal',
    evaluator: series.played[0]?.evaluator ?? null,
    backend: engine.backend,
    interrupted: isPartial,
  });
  await print(...summary);
  if (isPartial) process.exitCode = 1;
}
