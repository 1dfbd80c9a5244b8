import { logistic } from './logistic.ts';

// The endgame network's value counts the start that the twin gives to the next stage. The
// handicap is the share of the value that a poor start takes away, and depends on the large tiles alone.

const LOG_ODDS_PER_WEIGHT = 4;
const LOG_ODDS_UNTRAINED = -6;

export function handicapFrom(sum: number): number {
  return logistic(LOG_ODDS_UNTRAINED + LOG_ODDS_PER_WEIGHT * sum);
}
