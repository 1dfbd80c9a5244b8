import type { Game } from '@kibitz/engine';
import { type OpenReview, openReview, type ReviewProgress, systemClock } from '@kibitz/play';
import { useLayoutEffect, useState } from 'react';
import { retryDownloads } from '../ai/data-supply.ts';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import { useServices } from '../app/services.ts';
import { backgroundOf } from '../progress/background.ts';

const REDRAW_INTERVAL = 120;
/** Each worker holds its own copy of the learned data, so only a long game gets several. */
const MOVES_PER_WORKER = 2000;
const MOST_WORKERS = 4;

export interface LiveReview {
  readonly opened: OpenReview;
  readonly progress: ReviewProgress;
  readonly restart: () => void;
}

/** Reviews a game, in workers that end with the review. Undefined until it is under way. */
export function useReview(
  game: Game,
  gameId: string | undefined,
  openAt: number | undefined,
): LiveReview | undefined {
  const services = useServices();
  const [attempt, setAttempt] = useState({ startAt: openAt });
  const [live, setLive] = useState<LiveReview>();

  useLayoutEffect(() => {
    const wanted = Math.ceil(game.moveCount / MOVES_PER_WORKER);
    const length = Math.max(1, Math.min(wanted, navigator.hardwareConcurrency, MOST_WORKERS));
    const solvers = Array.from({ length }, () => createWorkerSolver());
    const player = { controller: services.controller, background: backgroundOf(services), gameId };
    const opened = openReview(game, { clock: systemClock, solvers, player, ...attempt });
    function restart(): void {
      retryDownloads();
      setAttempt({ startAt: opened.replay.getState().position || undefined });
    }
    const redraw = (): void => setLive({ opened, progress: opened.run.getState(), restart });
    const timer = setInterval(redraw, REDRAW_INTERVAL);
    void opened.run.finished.then(() => {
      clearInterval(timer);
      for (const solver of solvers) solver.close();
      setLive((shown) =>
        shown?.opened === opened ? { ...shown, progress: opened.run.getState() } : shown,
      );
    });
    redraw();
    return opened.close;
  }, [services, game, gameId, attempt]);

  return live;
}
