import { harmOf, NOISE } from '../scale.ts';
import type { GradedMove } from '../types.ts';

/** This much harm on the average move makes an accuracy of 50. */
const HALF_ACCURACY_HARM = 0.003;

export function accuracyOf(moves: readonly GradedMove[]): number {
  const harm = moves.reduce((sum, move) => sum + Math.max(harmOf(move) - NOISE, 0), 0);
  return (100 * HALF_ACCURACY_HARM) / (HALF_ACCURACY_HARM + harm / Math.max(moves.length, 1));
}
