import { checkChoice, checkWholeNumber, invalidArgument } from '../board/arguments.ts';
import { exponentOf } from '../board/grid.ts';
import { LIMITS } from '../board/limits.ts';
import type { Size } from '../board/types.ts';
import type { RuleSet, RuleSetName } from './types.ts';

export const RULE_SET_NAMES: readonly RuleSetName[] = Object.freeze(['1024', '2048', 'endless']);

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = Object.freeze({
  1024: Object.freeze({ baseGoal: 1024, endsAtGoal: true, fourRate: 0.5 }),
  2048: Object.freeze({ baseGoal: 2048, endsAtGoal: false, fourRate: 0.1 }),
  endless: Object.freeze({ baseGoal: null, endsAtGoal: false, fourRate: 0.5 }),
});

export const CLASSIC_SIDE = 4;

/** The goal of a rule set on a size. Only a square of 4 or more has one. */
export function defaultGoal(rules: RuleSetName, size: number | Size): number | null {
  const { baseGoal } = RULE_SETS[checkChoice('rules', rules, RULE_SET_NAMES)];
  const { rows, cols } = checkSize(size);
  if (baseGoal === null || rows !== cols || rows < CLASSIC_SIDE) return null;
  return baseGoal << (rows - CLASSIC_SIDE);
}

/** The opening tiles could meet a goal below 8. */
export function checkGoal(goal: number | null): number | null {
  if (goal === null || (exponentOf(goal) !== undefined && goal >= 8)) return goal;
  throw invalidArgument('goal', `a power of two from 8 to 2^${exponentOf(LIMITS.maxTile)}`, goal);
}

/** Gives a random seed for none. */
export function checkSeed(seed: number | undefined): number {
  const chosen = seed ?? Math.floor(Math.random() * 2 ** 32);
  return checkWholeNumber('seed', chosen, Number.MAX_SAFE_INTEGER);
}

export function checkSize(size: number | Size): Size {
  if (typeof size === 'object' && size !== null) {
    return { rows: checkSide('rows', size.rows), cols: checkSide('columns', size.cols) };
  }
  return { rows: checkSide('size', size), cols: size };
}

function checkSide(name: string, side: number): number {
  const { minSide, maxSide } = LIMITS;
  if (Number.isInteger(side) && side >= minSide && side <= maxSide) return side;
  throw invalidArgument(name, `a whole number from ${minSide} to ${maxSide}`, side);
}
