import type { Controller } from '@kibitz/play';
import type { Layer } from './view.ts';

/** A layer as plain data: its game goes by id, and its position by the number of moves. */
export interface SavedLayer {
  readonly name: Layer['name'];
  readonly key: number;
  readonly gameId?: string | undefined;
  readonly moveCount?: number | undefined;
}

export function saveLayer(layer: Layer): SavedLayer {
  const moveCount = layer.name === 'share' ? layer.position?.moveCount : undefined;
  const dropped = { game: undefined, position: undefined, input: undefined };
  return { ...layer, ...dropped, moveCount };
}

/** As many of the layers as still have their games. Those that are `open` stay as they are. */
export async function reviveLayers(
  saved: readonly SavedLayer[],
  open: readonly Layer[],
  controller: Controller,
): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const record of saved) {
    const layer =
      open.find(({ key }) => key === record.key) ??
      (await revive(record, layers.at(-1), controller));
    if (!layer) break;
    layers.push(layer);
  }
  return layers;
}

async function revive(
  saved: SavedLayer,
  under: Layer | undefined,
  { getState, loadGame }: Controller,
): Promise<Layer | undefined> {
  const { name, gameId, moveCount } = saved;
  if (name !== 'review' && name !== 'share') return saved as Layer;
  const underneath = under?.name === 'review' ? under.game : getState().game;
  const game = gameId === undefined ? underneath : await loadGame(gameId);
  if (!game || (name === 'review' && game.moveCount === 0)) return undefined;
  const position = game.at(Math.min(moveCount ?? game.moveCount, game.moveCount));
  return { ...saved, name, game, position };
}
