import type { Grade } from './types.ts';

/** From best to worst. */
export const GRADES: readonly Grade[] = /* @__PURE__ */ Object.freeze([
  'best',
  'good',
  'inaccuracy',
  'mistake',
  'blunder',
]);

/** Whether it is an inaccuracy or worse. A move that was not judged is not. */
export function isMarkedDown(grade: Grade | undefined): boolean {
  return grade === 'inaccuracy' || isMistake(grade);
}

/** Whether it is a mistake or a blunder. */
export function isMistake(grade: Grade | undefined): boolean {
  return grade === 'mistake' || grade === 'blunder';
}
