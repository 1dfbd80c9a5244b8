import type { Direction, Game, Grade } from '@kibitz/engine';
import { spokenText } from '../catalogue/en/game.ts';
import { sentences } from '../catalogue/join.ts';

export const ARROWS: Readonly<Record<Direction, string>> = {
  up: '↑',
  right: '→',
  down: '↓',
  left: '←',
};

/** For the terminal, as in chess, so that a grade never rests on colour alone. */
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
  const tile = { tile: value, row: Math.floor(index / cols) + 1, column: (index % cols) + 1 };
  if (step.kind === 'place') return value ? spokenText.placed(tile) : spokenText.cleared(tile);
  const { direction: move, gained } = step;
  return sentences(
    gained ? spokenText.gained({ move, gained, score }) : spokenText.moved({ move }),
    spokenText.newTile(tile),
  );
}
