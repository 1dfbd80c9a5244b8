import type { Grade } from './analysis.ts';

/** From best to worst. */
export const GRADES: readonly Grade[] = Object.freeze([
  'best',
  'good',
  'inaccuracy',
  'mistake',
  'blunder',
]);

/** Whether it is an inaccuracy or worse. */
export function isMarkedDown(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** Whether it is a mistake or a blunder. */
export function isMistake(grade: Grade): boolean {
  return grade === 'mistake' || grade === 'blunder';
}
