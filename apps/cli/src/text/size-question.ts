import { LIMITS } from '@kibitz/engine';
import { quote } from '@kibitz/play';

const SMALLEST = 4;
const RANGE = `between ${SMALLEST} and ${LIMITS.maxSide}`;

export const SIZE_QUESTION = `Enter the size board you want, ${RANGE}:`;

/** The answers that it takes. */
export const SIDES: readonly number[] = Array.from(
  { length: LIMITS.maxSide - SMALLEST + 1 },
  (_, step) => SMALLEST + step,
);

export function readSide(answer: string): number | undefined {
  return /^\d+$/.test(answer.trim()) ? SIDES.find((side) => side === Number(answer)) : undefined;
}

export function refuseSide(answer: string): string {
  return `Expected a whole number ${RANGE}, not ${quote(answer)}.`;
}
