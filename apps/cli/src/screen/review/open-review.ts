import type { Game } from '@kibitz/engine';
import type { App } from '../app.ts';
import { reviewPage } from './review-page.tsx';

/** Reviews one of the player's games. `onRetry` closes any page between it and the board. */
export function openReview(app: App, game: Game, onRetry?: () => void): void {
  const { screen, controller, reviewers } = app;
  screen.open(
    reviewPage(screen, {
      game,
      title: 'Review',
      solvers: reviewers(),
      level: controller.getState().settings.level,
      retry(moveCount) {
        controller.retry(game, moveCount);
        screen.back();
        onRetry?.();
      },
    }),
  );
}
