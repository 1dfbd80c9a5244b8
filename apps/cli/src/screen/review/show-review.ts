import type { Game } from '@kibitz/engine';
import { createPractice, openReview, type Practice, systemClock } from '@kibitz/play';
import type { App } from '../app.ts';
import { reviewPage } from './review-page.tsx';

/** Reviews one of the player's games. `onRetry` closes any page between it and the board. */
export function showReview(
  app: App,
  game: Game,
  gameId: string | undefined,
  onRetry?: () => void,
  startAt?: number,
): void {
  const { screen, controller, background } = app;
  const solvers = app.reviewers(game);
  const player = { controller, background, gameId };
  const review = openReview(game, { clock: systemClock, solvers, startAt, player });
  const practice = (warn: (text: string) => void): Practice =>
    createPractice({ ...app, clock: systemClock, warn });
  const pageOptions = {
    title: 'Review',
    engine: app.engine,
    chances: app.chances,
    solver: solvers[0],
    opensOnEndgames: startAt === undefined,
  };
  screen.open(
    reviewPage(screen, review, { ...pageOptions, practice, openDrill: app.openDrill, onRetry }),
  );
}
