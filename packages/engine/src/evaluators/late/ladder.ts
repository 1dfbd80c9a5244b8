// The late network values a board within its stage, as a share of the chance that a good start to the
// next stage has. That chance is the next stage's par. So the chance to get through several stages is
// the board's value times the pars of those after its own.
import { PARS } from './pars.ts';
import { largeTilesIn } from './stages.ts';

/** The most tiles from 1024 up that the kinds of stage tell apart, in the chain and beyond it. */
const MOST_RANKED = 7;
export const PAR_COUNT = 4 * (MOST_RANKED + 1) ** 2;
/** A longer way passes a stage with ten large tiles, which no play gets through. */
const MOST_STAGES = 1024;

/**
 * Stages that the late network cannot tell apart are of one kind, and share a par. They have the same
 * 256 and 512, as long a chain of tiles from 1024 up, and as many tiles beyond that chain.
 */
export function parIndexOf(stage: number): number {
  let chain = 0;
  let rest = Math.floor(stage / 4);
  for (; rest % 2 === 1; rest = Math.floor(rest / 2)) chain++;
  const beyond = Math.min(largeTilesIn(rest), MOST_RANKED);
  return (stage % 4) + 4 * (Math.min(chain, MOST_RANKED) + (MOST_RANKED + 1) * beyond);
}

export function parOf(stage: number): number {
  return PARS[parIndexOf(stage)];
}

/** The chance of getting through all the stages after this one and before `end`, from good starts. */
export function chanceBetween(stage: number, end: number): number {
  if (end - stage > MOST_STAGES) return 0;
  let chance = 1;
  for (let ahead = 1; ahead < end - stage; ahead++) chance *= parOf(stage + ahead);
  return chance;
}
