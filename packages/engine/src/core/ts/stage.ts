import { cells } from './shape.ts';

// A stage lasts from one 256 to the next. `evaluators/network/stages.ts` says why a danger in the
// next stage counts only by what it exceeds that stage's floor.

const STAGE_EXPONENT = 8;
/** This share of any danger is kept, so that boards below the floor stay in order. */
const KEPT = 0.001;

/** It changes with each new stage, whatever the new 256 then merges with. */
export function stageParity(board: number): number {
  let parity = 0;
  for (let cell = 0; cell < 16; cell++) if (cells[board + cell] === STAGE_EXPONENT) parity ^= 1;
  return parity;
}

export function aboveFloor(danger: number, floor: number): number {
  return Math.max((danger - floor) / (1 - floor), danger * KEPT);
}
