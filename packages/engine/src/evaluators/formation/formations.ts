import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Formation } from './formation.ts';

/** Its last column may drop and come back. */
const BLOCK = {
  name: 'block',
  fourRate: USUAL_FOUR_RATE,
  layouts: ['ABC./DEF*/..*./....', 'AB../DEC./..F./....', 'AB../DE../..C./..F.'],
};

/** On the way to 1024 a 512 is best kept in the corner, so the twin counts there too. */
const LAST_BLOCK = { ...BLOCK, layouts: ['ABC*/DEF*/..*./....'] };

/** The block before its sixth tile. With too few small tiles beside it, that would soon be forced apart. */
const FIVE = {
  name: 'five',
  fourRate: USUAL_FOUR_RATE,
  layouts: ['ABC./DE*./..../....'],
  next: { formation: { ...BLOCK, twin: 256 }, floor: 0.006 },
};

/** Its second row may slide away from the edge and come back. */
const SNAKE = {
  name: 'snake',
  fourRate: USUAL_FOUR_RATE,
  layouts: ['ABCD/.*FE/..*./....', 'ABCD/.FE./..../....', 'ABCD/FE../..../....'],
};

export const FORMATIONS: readonly Formation[] = [
  { ...FIVE, twin: 256 },
  { ...BLOCK, twin: 256 },
  { ...BLOCK, twin: 512 },
  { ...LAST_BLOCK, twin: 1024 },
  { ...SNAKE, twin: 256 },
  { ...SNAKE, twin: 512 },
];
