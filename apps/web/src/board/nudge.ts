import type { Direction } from '@kibitz/engine';
import { animationPace } from '../app/appearance.ts';
import { OFFSETS } from './offsets.ts';

const PIXELS = 5;

/** Shows that a blocked move was heard. */
export function nudge(board: HTMLElement | null, direction: Direction): void {
  const { x, y } = OFFSETS[direction];
  board?.animate(
    [{ translate: `${x * PIXELS}px ${y * PIXELS}px`, offset: 0.3 }],
    160 * animationPace(),
  );
}
