import { createEngine, type Game, type Review } from '@kibitz/engine';
import { counted, formatCount, type ReviewProgress, type Solver, startReview } from '@kibitz/play';
import { engineOptions } from '../engine-options.ts';
import type { AiFlags } from '../flags.ts';
import { warn } from '../io/failure.ts';
import { openGame } from '../io/input.ts';
import { print, reportFallback } from '../io/output.ts';
import { showProgress } from '../io/progress.ts';
import { describeReview } from '../review/report.ts';
import { reviewerCount, withWorkers } from '../threads/pool.ts';

const PROVISIONAL = "Provisional: without all of the AI's data, these grades may be far off.";

interface ReviewFlags extends AiFlags {
  readonly threads?: number;
}

function gradeMoves(game: Game, solvers: Solver[], flags: ReviewFlags): Promise<ReviewProgress> {
  const { level, evaluator, fourRate, skill } = flags;
  const run = startReview(game, { solvers, level, evaluator, fourRate, skill });
  const progress = showProgress(
    () => `Reviewed ${formatCount(run.getState().done)} of ${counted(game.moveCount, 'move')}`,
  );
  return run.finished.finally(progress.stop);
}

function withBoards(game: Game, review: Review): Review {
  const moves = Array.from(game.turns(), ({ board }, index) => ({ board, ...review.moves[index] }));
  return { ...review, moves };
}

export async function review(sources: readonly string[], flags: ReviewFlags): Promise<void> {
  const engine = await createEngine(engineOptions(flags.backend));
  const { exponents } = flags;
  // All are read first, so that a bad file is refused before any long wait.
  const opened: { game: Game; name: string }[] = [];
  for (const source of sources) opened.push(await openGame(engine, source, { exponents }));
  const longest = Math.max(...opened.map(({ game }) => game.moveCount));
  const threads = reviewerCount(longest, flags.threads);
  const isSeveral = sources.length > 1;

  await withWorkers(flags.backend, async (startWorkers) => {
    const solvers = startWorkers(threads);
    for (const [index, { game, name }] of opened.entries()) {
      const { review, error, fallback } = await gradeMoves(game, solvers, flags);
      if (!review) throw error;
      reportFallback(fallback);
      if (game.moveCount === 0) {
        warn(`${name} holds a position and no moves; "kibitz hint" values one`);
      }
      if (flags.json) {
        const marks = {
          ...(isSeveral && { file: sources[index] }),
          ...(fallback && { provisional: true }),
        };
        await print(JSON.stringify({ ...withBoards(game, review), ...marks }));
      } else if (game.moveCount > 0) {
        if (isSeveral) await print(...(index > 0 ? [''] : []), `== ${name} ==`);
        await print(...(fallback ? [PROVISIONAL, ''] : []), ...describeReview(game, review));
      }
    }
  });
}
