import type { Game } from '@kibitz/engine';
import {
  openOnAnswer,
  type Replay,
  type ReviewProgress,
  type ReviewRun,
  startReview,
} from '@kibitz/play';
import { useEffect, useState } from 'react';
import { retryDownloads } from '../ai/data-supply.ts';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import { useServices } from '../app/services.ts';

const REDRAW_INTERVAL = 120;
/** Each worker holds its own copy of the learned data, so only a long game gets several. */
const MOVES_PER_WORKER = 2000;
const MOST_WORKERS = 4;

export interface LiveReview {
  readonly progress: ReviewProgress | undefined;
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** Reviews a game, which with no `gameId` is the one in play, in workers that end with the screen. */
export function useReview(game: Game, gameId: string | undefined, replay: Replay): LiveReview {
  const { controller, store } = useServices();
  const [attempt, setAttempt] = useState(0);
  const [run, setRun] = useState<ReviewRun>();
  const [progress, setProgress] = useState<ReviewProgress>();

  useEffect(() => {
    const wanted = Math.ceil(game.moveCount / MOVES_PER_WORKER);
    const length = Math.max(1, Math.min(wanted, navigator.hardwareConcurrency, MOST_WORKERS));
    const solvers = Array.from({ length }, () => createWorkerSolver());
    const current = controller.getState();
    const id = gameId ?? current.gameId;
    const keptIn = id === undefined ? undefined : { store, id };
    const started = startReview(game, { solvers, level: current.settings.level, keptIn });
    void openOnAnswer(replay, started);
    const redraw = (): void => setProgress(started.getState());
    const timer = setInterval(redraw, REDRAW_INTERVAL);
    void started.finished.then(() => {
      clearInterval(timer);
      for (const solver of solvers) solver.close();
      redraw();
    });
    setRun(started);
    redraw();
    return started.cancel;
  }, [controller, store, game, gameId, replay, attempt]);

  function restart(): void {
    retryDownloads();
    setAttempt(attempt + 1);
  }

  return { progress, cancel: () => run?.cancel(), restart };
}
