import { createEngine } from '@kibitz/engine';
import { startController, systemClock } from '@kibitz/play';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import { clearAddress, gameInAddress } from '../links/follow-link.ts';
import { createBrowserStore } from '../storage/browser-store.ts';
import { outlastPage } from '../storage/outlast-page.ts';
import type { Services } from './services.ts';
import { createView } from './view.ts';

/** Between the AI's ten moves. Tiles that slide are quicker to follow than printed boards. */
const PAUSE = 300;

/** Opens the linked game, or else the saved one, or else a new one. */
export async function start(): Promise<Services> {
  const engine = await createEngine();
  const solver = createWorkerSolver();
  const store = outlastPage(createBrowserStore());
  const view = createView(() => {
    if (controller.getState().aiMovesLeft) controller.stop();
  });
  const game = gameInAddress(engine, view);
  const clock = systemClock;
  const controller = await startController({ engine, solver, store, clock, game, pause: PAUSE });
  clearAddress();

  addEventListener('hashchange', () => {
    const linked = gameInAddress(engine, view);
    clearAddress();
    if (!linked) return;
    controller.open(linked);
    view.showGame();
  });
  document.addEventListener('visibilitychange', () => void controller.saved());
  return { engine, controller, store, view };
}
