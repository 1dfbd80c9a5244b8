// A game with nothing but 4s is exactly a game with nothing but 2s, with every tile doubled. No
// network has seen the first kind, so it is searched and forecast as the second.
import type { Grid } from '../board/grid.ts';
import type { Question } from './question.ts';

export type Deal = Pick<Question, 'grid' | 'goal' | 'fourRate'>;

export function isAllFours({ grid, fourRate }: Deal): boolean {
  return fourRate === 1 && !grid.cells.includes(1);
}

export function halveGrid(grid: Grid): Grid {
  return { ...grid, cells: grid.cells.map((exponent) => Math.max(exponent - 1, 0)) };
}

export function halve<Asked extends Deal>(question: Asked): Asked {
  const { grid, goal } = question;
  return { ...question, grid: halveGrid(grid), goal: goal && goal / 2, fourRate: 0 };
}
