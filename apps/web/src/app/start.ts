import { noticeText, shellText, startController, systemClock } from '@kibitz/play';
import { createWorkerSolver } from '../ai/worker-solver.ts';
import { gameInAddress } from '../links/follow-link.ts';
import { createBrowserStore } from '../storage/browser-store.ts';
import { findCopy } from '../storage/outbox.ts';
import { outlastPage } from '../storage/outlast-page.ts';
import { offerToCarryOver } from './home-screen.ts';
import { preferredLanguage, speak } from './language.ts';
import { followHistory } from './navigation.ts';
import { referee } from './referee.ts';
import type { Services } from './services.ts';
import { TabHistory } from './tab-history.ts';
import { createView } from './view.ts';

/** Between the AI's ten moves. Tiles that slide are quicker to follow than printed boards. */
const PAUSE = 300;

/** Opens the linked game, or else this tab's own, or else the last one played, or a new one. */
export async function start(): Promise<Services> {
  const view = createView();
  const engine = referee;
  await speak(preferredLanguage()).catch(() => view.tell({ text: shellText.languageFailed() }));
  const tab = new TabHistory();
  const store = outlastPage(createBrowserStore(), tab.pageId);
  const { gameId, pageId } = tab.notes;
  const copy = gameId && pageId ? await findCopy(store, gameId, pageId) : undefined;
  if (copy) view.tell({ text: noticeText.bothKept() });
  const solver = createWorkerSolver();

  const linked = await gameInAddress(engine, view);
  const controller = await startController({
    engine,
    solver,
    store,
    clock: systemClock,
    game: linked?.game,
    rejoin: true,
    resume: copy ?? gameId,
    pause: PAUSE,
  });
  const services = { engine, controller, solver, store, view };
  if (linked) void linked.explain(services);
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
    view.dismiss(({ lasts }) => !lasts);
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

/** Time for the first move to go ahead of the download of everything else. */
const GRACE_DELAY = 3000;

/** At the first change to the game, or soon anyway. */
export async function keepOfflineLater(services: Services): Promise<void> {
  const { controller } = services;
  const servedBy = navigator.serviceWorker?.controller;
  await new Promise<void>((resolve) => {
    const { revision } = controller.getState();
    const unsubscribe = controller.subscribe(() => {
      if (controller.getState().revision === revision) return;
      unsubscribe();
      resolve();
    });
    setTimeout(resolve, GRACE_DELAY);
  });
  // Should it not load, the page still works online.
  const offline = await import('./offline.ts').catch(() => undefined);
  await offline?.keepOffline(services, import.meta.url, servedBy);
}
