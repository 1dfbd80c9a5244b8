import type { Board, Motion } from '@kibitz/engine';

/** How the tiles came to be where they are. */
export interface Animation {
  /** Differs from one animation to the next, so that each starts afresh. */
  readonly id: number;
  readonly motion: readonly Motion[];
  /** The cell of the new tile. */
  readonly appeared?: number | undefined;
  /** Runs the motion from its end to its start, as an undo does. */
  readonly backwards?: boolean | undefined;
}

export interface Sprite {
  readonly key: string;
  readonly value: number;
  readonly from: number;
  readonly to: number;
  /** A tile that is `absorbed` slides under the `merged` one that takes its place. */
  readonly effect: 'rest' | 'slide' | 'absorbed' | 'merged' | 'new';
}

/** What to draw, back to front. Resting tiles keep their keys, and so their elements. */
export function spritesOf(board: Board, animation: Animation | undefined): Sprite[] {
  const sprites: Sprite[] = [];
  const arrivals = new Map<number, Pick<Sprite, 'from' | 'effect'>>();
  for (const { from, to, value, merged } of animation?.motion ?? []) {
    if (animation?.backwards) {
      if (from !== to) arrivals.set(from, { from: to, effect: 'slide' });
    } else if (merged) {
      sprites.push({ key: `${animation?.id}<${from}`, value, from, to, effect: 'absorbed' });
      arrivals.set(to, { from: to, effect: 'merged' });
    } else if (from !== to) {
      arrivals.set(to, { from, effect: 'slide' });
    }
  }
  if (animation?.appeared !== undefined) {
    arrivals.set(animation.appeared, { from: animation.appeared, effect: 'new' });
  }
  board.flat().forEach((value, to) => {
    if (value === 0) return;
    const arrival = arrivals.get(to);
    const key = arrival ? `${animation?.id}>${to}` : String(to);
    sprites.push({ key, value, to, from: to, effect: 'rest', ...arrival });
  });
  return sprites;
}
