import type { Solver } from '@kibitz/play';
import type { Backend } from '../engine-options.ts';
import type { PlayScreenOptions } from '../screen/play.tsx';

/** Runs the full-screen app, with the AI's threads that it needs. */
export async function openFullScreen(
  backend: Backend,
  options: Omit<PlayScreenOptions, 'solver' | 'reviewers' | 'spareSolver'>,
): Promise<void> {
  const { reviewersFrom, withWorkers } = await import('../threads/pool.ts');
  await withWorkers(backend, async (startWorkers) => {
    const [solver] = startWorkers(1);
    let spare: Solver | undefined;
    const { playFullScreen } = await import('../screen/play.tsx');
    await playFullScreen({
      ...options,
      solver,
      reviewers: reviewersFrom(startWorkers),
      spareSolver: () => (spare ??= startWorkers(1)[0]),
    });
  });
}
