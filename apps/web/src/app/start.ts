import { createReferee } from '@kibitz/engine';
import { BOTH_KEPT, startController, systemClock } from '@kibitz/play';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import { gameInAddress, tellOfOtherDay } from '../links/follow-link.ts';
import { createBrowserStore } from '../storage/browser-store.ts';
import { findCopy } from '../storage/outbox.ts';
import { outlastPage } from '../storage/outlast-page.ts';
import { offerToCarryOver } from './home-screen.ts';
import { followHistory } from './navigation.ts';
import type { Services } from './services.ts';
import { TabHistory } from './tab-history.ts';
import { createView } from './view.ts';

/** Between the AI's ten moves. Tiles that slide are quicker to follow than printed boards. */
const PAUSE = 300;

/** Opens the linked game, or else this tab's own, or else the last one played, or a new one. */
export async function start(): Promise<Services> {
  const engine = await createReferee();
  const tab = new TabHistory();
  const store = outlastPage(createBrowserStore(), tab.pageId);
  const view = createView();
  const { gameId, pageId } = tab.notes;
  const copy = gameId && pageId ? await findCopy(store, gameId, pageId) : undefined;
  if (copy) view.tell({ text: BOTH_KEPT });
  const solver = createWorkerSolver();
  const { hash } = location;
  const linked = await gameInAddress(engine, view);
  const controller = await startController({
    engine,
    solver,
    store,
    clock: systemClock,
    game: linked,
    rejoin: true,
    resume: copy ?? gameId,
    pause: PAUSE,
  });
  const services = { engine, controller, solver, store, view };
  if (linked) tellOfOtherDay(hash, services);
  else offerToCarryOver(services);
  await followHistory(services, tab);
  watchPlay(services);
  for (const event of ['visibilitychange', 'pagehide']) {
    addEventListener(event, () => void controller.saved());
  }
  // Another tab may have played on in this game meanwhile, or deleted it.
  const catchUp = (): void => void (document.hidden || controller.refresh());
  for (const event of ['visibilitychange', 'focus']) addEventListener(event, catchUp);
  return services;
}

/** Once the player goes on, a remark is stale, and there is a game to protect and to review. */
function watchPlay(services: Services): void {
  const { controller, view } = services;
  let { revision } = controller.getState();
  let hasPlayed = false;
  controller.subscribe(() => {
    if (revision === controller.getState().revision) return;
    ({ revision } = controller.getState());
    const { message } = view.getState();
    if (message && !message.action) view.tell(undefined);
    if (hasPlayed) return;
    hasPlayed = true;
    // Not at the start, since Firefox puts the question to the player.
    navigator.storage?.persist?.().catch(() => {});
    // Should it not load, the games wait for another visit.
    import('../progress/background.ts').then(
      ({ backgroundOf }) => backgroundOf(services),
      () => {},
    );
  });
}
