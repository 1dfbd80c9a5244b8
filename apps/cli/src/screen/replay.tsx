import type { Game, Level } from '@kibitz/engine';
import type { Solver } from '@kibitz/play';
import { reviewPage } from './review/review-page.tsx';
import { runScreen } from './run-screen.ts';

export interface ReplayScreenOptions {
  readonly game: Game;
  readonly reviewers: () => readonly Solver[];
  /** Safe to print. */
  readonly title: string;
  readonly level?: Level | undefined;
  readonly delay?: number | undefined;
}

export function replayFullScreen({ reviewers, ...options }: ReplayScreenOptions): Promise<void> {
  return runScreen((screen) =>
    screen.open(reviewPage(screen, { ...options, solvers: reviewers() })),
  );
}
