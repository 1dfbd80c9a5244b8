/**
 * A step in 16 bits, never 0. The low byte is the new tile's cell. The high byte is 1 to 8 for a
 * move with its 2 or 4, and from 9 up for a placed tile's exponent.
 */
export type StepCode = number;

const FIRST_PLACEMENT = 9;

export function moveCode(direction: number, index: number, exponent: number): StepCode {
  return ((direction * 2 + exponent) << 8) | index;
}

export function placementCode(index: number, exponent: number): StepCode {
  return ((FIRST_PLACEMENT + exponent) << 8) | index;
}

export function isMove(code: StepCode): boolean {
  return code >> 8 < FIRST_PLACEMENT;
}

/** An index into `DIRECTIONS`. Only a move has one. */
export function stepDirection(code: StepCode): number {
  return ((code >> 8) - 1) >> 1;
}

export function stepCell(code: StepCode): number {
  return code & 0xff;
}

export function stepExponent(code: StepCode): number {
  const action = code >> 8;
  return isMove(code) ? 2 - (action & 1) : action - FIRST_PLACEMENT;
}
