import { logistic } from './logistic';

// The endgame network's value counts the start that the twin gives to the next stage. The
// handicap is the share of the value that a poor start takes away, and depends on the large tiles alone.

/** Only the large view's rows use this unit, and its sign is 0. */
export const HANDICAP_UNIT = 63;
const LOG_ODDS_PER_WEIGHT: f64 = 4;
const LOG_ODDS_UNTRAINED: f64 = -6;

export function handicapFrom(sum: f64): f64 {
  return logistic(LOG_ODDS_UNTRAINED + LOG_ODDS_PER_WEIGHT * sum);
}
