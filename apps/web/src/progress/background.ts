import { type BackgroundReviews, reviewInBackground } from '@kibitz/play';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import type { Services } from '../app/services.ts';

export interface Background extends BackgroundReviews {
  /** Until the player asks for this, reviews use only the data that is already here. */
  allowDownloads(): void;
}

let background: Background | undefined;

/** The page's reviews in the background, which begin with the first call. */
export function backgroundOf(services: Services): Background {
  background ??= begin(services);
  return background;
}

function begin({ controller }: Services): Background {
  let mayDownload = false;
  const reviews = reviewInBackground(
    controller,
    () => createWorkerSolver({ mayDownload }),
    (solver) => solver.close(),
  );
  return {
    ...reviews,
    allowDownloads() {
      mayDownload = true;
      reviews.hurry();
    },
  };
}
