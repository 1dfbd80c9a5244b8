import { createEngine, type Game } from '@kibitz/engine';
import { counted, formatCount, type ReviewProgress, type Solver, startReview } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import type { AiFlags } from '../flags.ts';
import { warn } from '../io/failure.ts';
import { openGame } from '../io/input.ts';
import { print, reportFallback } from '../io/output.ts';
import { showProgress } from '../io/progress.ts';
import { describeReview } from '../review/report.ts';
import { threadCount, withWorkers } from '../threads/pool.ts';

/** A thread is not worth starting for fewer moves. */
const MIN_MOVES_PER_THREAD = 128;
const PROVISIONAL = "Provisional: without all of the AI's data, these grades may be far off.";

interface ReviewFlags extends AiFlags {
  readonly threads?: number;
}

function gradeMoves(game: Game, solvers: Solver[], flags: ReviewFlags): Promise<ReviewProgress> {
  const { level, evaluator, fourRate } = flags;
  const run = startReview(game, { solvers, level, evaluator, fourRate });
  const progress = showProgress(
    () => `Reviewed ${formatCount(run.getState().done)} of ${counted(game.moveCount, 'move')}`,
  );
  return run.finished.finally(progress.stop);
}

export async function review(source: string, flags: ReviewFlags): Promise<void> {
  const { game, name } = await openGame(await createEngine(engineOptions(flags.backend)), source);
  const threads = threadCount(flags.threads, Math.ceil(game.moveCount / MIN_MOVES_PER_THREAD));
  const outcome = await withWorkers(flags.backend, (startWorkers) =>
    gradeMoves(game, startWorkers(threads), flags),
  );
  if (!outcome.review) throw outcome.error;

  reportFallback(outcome.fallback);
  if (game.moveCount === 0) warn(`${name} holds a position and no moves; "kibitz hint" values one`);
  const provisional = outcome.fallback !== undefined;
  if (flags.json) {
    await print(JSON.stringify({ ...outcome.review, ...(provisional && { provisional }) }));
  } else if (game.moveCount > 0) {
    await print(...(provisional ? [PROVISIONAL, ''] : []), ...describeReview(game, outcome.review));
  }
}
