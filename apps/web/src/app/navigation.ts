import { gameInAddress } from '../links/follow-link.ts';
import { reviveLayers, type SavedLayer, saveLayer } from './saved-layers.ts';
import type { Services } from './services.ts';
import type { TabHistory } from './tab-history.ts';
import { isAdviser, type Layer, layerOf } from './view.ts';

function layersLinkedBy(hash: string): Layer[] | undefined {
  return hash.toLowerCase() === '#learn' ? [layerOf({ name: 'learn' })] : undefined;
}

/** Keeps the view, the game and the tab's history in step, whichever of them changes. */
export async function followHistory(services: Services, tab: TabHistory): Promise<void> {
  const { engine, controller, view } = services;

  /** The adviser lies under any other layer, for as long as the game is advised on. */
  function showLayers(layers: readonly Layer[]): void {
    const adviser = layers.find(isAdviser) ?? layerOf({ name: 'adviser' });
    const others = layers.filter((layer) => !isAdviser(layer));
    view.setLayers(controller.getState().advising ? [adviser, ...others] : others);
  }

  function revive(saved: readonly SavedLayer[]): Promise<Layer[]> {
    return reviveLayers(saved, view.getState().layers, controller).catch(() => []);
  }

  let shown = view.getState().layers;
  view.subscribe(() => {
    const { layers } = view.getState();
    if (layers === shown) return;
    shown = layers;
    // The AI plays on behind the menu alone, where a short screen has its level and speed.
    if (layers.some(({ name }) => name !== 'menu') && controller.getState().aiMovesLeft)
      controller.stop();
    tab.show(layers.map(saveLayer));
  });

  let { gameId, advising, pending } = controller.getState();
  tab.note({ gameId });
  controller.subscribe(() => {
    const state = controller.getState();
    if (state.gameId !== gameId) tab.note({ gameId: state.gameId });
    const changedMode = state.advising !== advising;
    const changedMove = state.pending !== pending;
    ({ gameId, advising, pending } = state);
    if (changedMode) showLayers(view.getState().layers);
    if (changedMove) view.amend({ name: 'adviser', pending: pending?.direction });
  });

  tab.listen(async (changedVisit) => {
    const [itsGame, saved] = [tab.notes.gameId, tab.layers];
    // Back from a link returns to the game that the link replaced.
    const isGone = changedVisit && itsGame && !(await controller.reopen(itsGame));
    if (isGone) tab.note({ gameId });
    const layers = await revive(saved);
    const advises = layers.some(isAdviser);
    view.setLayers(layers);
    if (advises !== controller.getState().advising) controller.setAdvising(advises);
  });

  addEventListener('hashchange', async () => {
    tab.beginVisit();
    tab.note({ gameId });
    const { hash } = location;
    const linked = await gameInAddress(engine, view);
    if (linked) await controller.receive(linked.game);
    showLayers(layersLinkedBy(hash) ?? (linked ? [] : view.getState().layers));
    void linked?.explain(services);
  });

  showLayers(layersLinkedBy(location.hash) ?? (await revive(tab.layers)));
  // The move that was waiting for its tile when the page was reloaded.
  const [lowest] = view.getState().layers;
  if (lowest?.name === 'adviser' && lowest.pending) controller.move(lowest.pending);
}
