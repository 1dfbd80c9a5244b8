import { logistic } from './logistic';

// Two of the late network's units depend on the large tiles alone. Only the large view's rows use
// them, and their signs are 0.

/**
 * The danger that no move of small tiles can change. Kept apart, it does not drown the far smaller
 * dangers that a move can.
 */
export const LAYOUT_UNIT = 63;
/** In an endgame: the share of the value that a poor start to the next stage takes away. */
export const HANDICAP_UNIT = 62;
const LOG_ODDS_PER_WEIGHT: f64 = 4;
const LOG_ODDS_UNTRAINED: f64 = -7;

/** What either unit's sum stands for. */
export function layoutDanger(sum: f64): f64 {
  return logistic(LOG_ODDS_UNTRAINED + LOG_ODDS_PER_WEIGHT * sum);
}

/** The chance that either of two independent dangers strikes. */
export function together(one: f64, other: f64): f64 {
  return one + other - one * other;
}
