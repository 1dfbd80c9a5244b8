import type { Direction, Game, Grade } from '@kibitz/engine';
import { formatCount } from './numbers.ts';

export const ARROWS: Readonly<Record<Direction, string>> = {
  up: '↑',
  right: '→',
  down: '↓',
  left: '←',
};

/** As in chess, so that a grade never rests on colour alone. */
export const GRADE_MARKS: Readonly<Record<Grade, string>> = {
  best: '',
  good: '',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** The last step and its result, for those who cannot see the board. */
export function describeStep({ lastStep: step, settings, score }: Game): string {
  if (!step) return '';
  const { cols } = settings.size;
  const { index, value } = step.tile;
  const cell = `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
  if (step.kind === 'place') return value ? `Put ${value} in ${cell}.` : `Cleared ${cell}.`;
  const gain = step.gained
    ? `, gained ${formatCount(step.gained)}, score ${formatCount(score)}`
    : '';
  return `${capitalized(step.direction)}${gain}. New ${value} in ${cell}.`;
}

export function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
