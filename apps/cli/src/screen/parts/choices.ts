import { DIRECTIONS, type Direction } from '@kibitz/engine';
import { DELAYS, KEY_DIRECTIONS } from '@kibitz/play';
import type { Key } from '../terminal/keys.ts';

export function directionOf(key: Key): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === key) ?? KEY_DIRECTIONS[key];
}

/** The next or the last item of a list, round and round. */
export function cycle<Item>(items: readonly Item[], item: Item, way = 1): Item {
  return items[(items.indexOf(item) + items.length + way) % items.length];
}

/** The next speed on offer, from any delay at all. */
export function faster(delay: number): number {
  return DELAYS.find((other) => other < delay) ?? delay;
}

export function slower(delay: number): number {
  return DELAYS.findLast((other) => other > delay) ?? delay;
}
