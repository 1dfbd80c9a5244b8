import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Formation } from './formation.ts';

export interface SolvedFormation extends Formation {
  /** Its table in the package, as `DataFile` describes. */
  readonly packaged: () => URL;
}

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

// biome-ignore format: a line for each table
export const FORMATIONS: readonly SolvedFormation[] = [
  { ...FIVE, twin: 256, packaged: () => new URL('../../../data/five-256.bin', import.meta.url) },
  { ...BLOCK, twin: 256, packaged: () => new URL('../../../data/block-256.bin', import.meta.url) },
  { ...BLOCK, twin: 512, packaged: () => new URL('../../../data/block-512.bin', import.meta.url) },
  { ...LAST_BLOCK, twin: 1024, packaged: () => new URL('../../../data/block-1024.bin', import.meta.url) },
  { ...SNAKE, twin: 256, packaged: () => new URL('../../../data/snake-256.bin', import.meta.url) },
  { ...SNAKE, twin: 512, packaged: () => new URL('../../../data/snake-512.bin', import.meta.url) },
];
