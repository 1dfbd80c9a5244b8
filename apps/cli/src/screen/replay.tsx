import { createReferee, type Game, type Level } from '@kibitz/engine';
import { createChances, openReview, type Solver, systemClock } from '@kibitz/play';
import { reviewPage } from './review/review-page.tsx';
import { runScreen } from './run-screen.ts';

export interface ReplayScreenOptions {
  readonly game: Game;
  readonly reviewers: (game: Game) => readonly Solver[];
  /** Safe to print. */
  readonly title: string;
  readonly level?: Level | undefined;
  readonly delay?: number | undefined;
}

export async function replayFullScreen({
  game,
  reviewers,
  title,
  level,
  delay,
}: ReplayScreenOptions): Promise<void> {
  const engine = await createReferee();
  return runScreen((screen) => {
    const solvers = reviewers(game);
    const review = openReview(game, { clock: systemClock, solvers, level });
    if (delay !== undefined) review.replay.setDelay(delay);
    screen.open(
      reviewPage(screen, review, {
        title,
        engine,
        chances: createChances(),
        solver: solvers[0],
        opensOnEndgames: false,
      }),
    );
  });
}
