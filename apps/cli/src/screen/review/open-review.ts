import type { Game } from '@kibitz/engine';
import { createPractice, makePuzzles, systemClock } from '@kibitz/play';
import type { App } from '../app.ts';
import { reviewPage } from './review-page.tsx';

/** Reviews one of the player's games. `onRetry` closes any page between it and the board. */
export function openReview(
  app: App,
  game: Game,
  id: string | undefined,
  onRetry?: () => void,
  startAt?: number,
): void {
  const { screen, controller, reviewers, store } = app;
  const page = reviewPage(screen, {
    game,
    title: 'Review',
    solvers: reviewers(),
    level: controller.getState().settings.level,
    keptIn: id === undefined ? undefined : { store, id },
    opensOnAnswer: true,
    startAt,
    makePuzzles: (moves, warn) =>
      makePuzzles(createPractice({ ...app, clock: systemClock, warn }), game, id, moves),
    retry(moveCount) {
      controller.retry(game, moveCount);
      screen.back();
      onRetry?.();
    },
  });
  // The review in the background is most likely of the same game.
  const resume = app.background.pause();
  screen.open({
    ...page,
    close() {
      page.close?.();
      resume();
    },
  });
}
