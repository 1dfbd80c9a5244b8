// A board holds at least a tile for each one among the binary digits of its sum, and every game
// passes through nearly the same sums. So the sum alone says much of how hard the way ahead is.

/** Each further tile that the sum forces onto the board makes a loss about this much likelier. */
export const RISK_PER_TILE = 4;
/** Tiles below this come and go, whatever the sum. */
const SMALL = 8;

/** Adds up `RISK_PER_TILE` to the power of the number of ones, over all numbers below `end`. */
function riskBelow(end: number): number {
  let risk = 0;
  let ofLowerDigits = 1;
  for (let rest = end; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) risk = ofLowerDigits + RISK_PER_TILE * risk;
    ofLowerDigits *= 1 + RISK_PER_TILE;
  }
  return risk;
}

/** The risk on the way from one sum to another, in no particular unit. */
export function riskBetween(from: number, to: number): number {
  return Math.max(riskBelow(Math.floor(to / SMALL)) - riskBelow(Math.floor(from / SMALL)), 1);
}
