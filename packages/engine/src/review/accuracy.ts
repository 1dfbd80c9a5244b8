import { shareLost } from './scale.ts';
import type { GradedMove } from './types.ts';

/** Throwing away this share of the chances on the average move makes an accuracy of 50. */
const HALF_ACCURACY_LOSS = 0.003;
/** The quick pass cannot tell moves apart more finely than this share, so it is not counted. */
const NOISE = 0.002;

export function accuracyOf(moves: readonly GradedMove[]): number {
  const lost = moves.reduce((sum, move) => sum + Math.max(shareLost(move) - NOISE, 0), 0);
  return (100 * HALF_ACCURACY_LOSS) / (HALF_ACCURACY_LOSS + lost / Math.max(moves.length, 1));
}
