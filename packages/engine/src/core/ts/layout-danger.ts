import { logistic } from './logistic.ts';

// Two of the late network's units depend on the large tiles alone. One is the danger that no move of
// small tiles can change, and the other the handicap of a poor start to the next stage.

const LOG_ODDS_PER_WEIGHT = 4;
const LOG_ODDS_UNTRAINED = -7;

/** What either unit's sum stands for. */
export function layoutDanger(sum: number): number {
  return logistic(LOG_ODDS_UNTRAINED + LOG_ODDS_PER_WEIGHT * sum);
}

/** The chance that either of two independent dangers strikes. */
export function together(one: number, other: number): number {
  return one + other - one * other;
}
