import { DIRECTIONS, type Direction } from '@kibitz/engine';
import { useEffect, useEffectEvent } from 'react';
import { useKeys } from './keys.ts';

const THRESHOLD_PIXELS = 20;

/** Follows one touch or drag, and reports it as soon as it has gone far enough to mean a move. */
function watchSwipe(start: PointerEvent, onSwipe: (direction: Direction) => void): void {
  if (!start.isPrimary || start.button !== 0) return;
  const watch = new AbortController();

  function follow(event: PointerEvent): void {
    if (event.pointerId !== start.pointerId) return;
    const x = event.clientX - start.clientX;
    const y = event.clientY - start.clientY;
    const far = event.type !== 'pointercancel' && Math.hypot(x, y) >= THRESHOLD_PIXELS;
    if (far || event.type !== 'pointermove') watch.abort();
    if (!far) return;
    if (Math.abs(x) > Math.abs(y)) onSwipe(x > 0 ? 'right' : 'left');
    else onSwipe(y > 0 ? 'down' : 'up');
  }

  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, follow, { signal: watch.signal });
  }
}

/** What has a use of its own for a drag. */
const NOT_SWIPED = 'button, input, select, textarea, label, dialog, [data-scrolls=true]';

/** Hears the arrows, and swipes that begin anywhere but on a control. */
export function useMoves(move: (direction: Direction) => void, onSwipe = move): void {
  useKeys(Object.fromEntries(DIRECTIONS.map((direction) => [direction, () => move(direction)])));
  const swiped = useEffectEvent(onSwipe);
  useEffect(() => {
    function hear(event: PointerEvent): void {
      if (!(event.target as Element).closest(NOT_SWIPED)) watchSwipe(event, swiped);
    }
    addEventListener('pointerdown', hear);
    return () => removeEventListener('pointerdown', hear);
  }, []);
}
