// A stage lasts from one 256 to the next. The engine's `evaluators/network/stages.ts` says why a
// danger in the next stage counts only by what it exceeds that stage's floor.

const STAGE_EXPONENT: i8 = 8;
/** This share of any danger is kept, so that boards below the floor stay in order. */
const KEPT: f64 = 0.001;

/** It changes with each new stage, whatever the new 256 then merges with. */
export function stageParity(board: v128): i32 {
  return popcnt(i8x16.bitmask(i8x16.eq(board, i8x16.splat(STAGE_EXPONENT)))) & 1;
}

export function aboveFloor(danger: f64, floor: f64): f64 {
  return max((danger - floor) / (1 - floor), danger * KEPT);
}
