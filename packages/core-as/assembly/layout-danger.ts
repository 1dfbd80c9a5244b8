import { logistic } from './logistic';

// The late network gives two dangers. One belongs to the layout of the large tiles, and no move of
// small ones can change it. Kept apart, it does not drown the far smaller dangers that a move can.

/** The unit that holds the layout's danger. Only the large view's rows use it, and its sign is 0. */
export const LAYOUT_UNIT = 63;
const LOG_ODDS_PER_WEIGHT: f64 = 4;
const LOG_ODDS_UNTRAINED: f64 = -7;

export function layoutDanger(sum: f64): f64 {
  return logistic(LOG_ODDS_UNTRAINED + LOG_ODDS_PER_WEIGHT * sum);
}

/** The chance that either of two independent dangers strikes. */
export function together(one: f64, other: f64): f64 {
  return one + other - one * other;
}
