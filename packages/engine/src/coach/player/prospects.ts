import { countEmpty, exponentOf, type Grid, sumOf } from '../../board/grid.ts';
import { leastMovesTo } from '../../board/milestones.ts';
import type { Mover } from '../../board/mover.ts';
import { isCornered } from '../shape.ts';

type Slide = Mover['slide'];
type Slid = NonNullable<ReturnType<Slide>>;

/** A longer chain of merges is no plan that a person can count on. */
const MOST_SLIDES = 6;

function slidesOf(slide: Slide, grid: Grid): Slid[] {
  return [0, 1, 2, 3].flatMap((direction) => slide(grid, direction) ?? []);
}

function makes(slide: Slide, grid: Grid, exponent: number, slides: number): boolean {
  const least = leastMovesTo(exponent, grid);
  if (least === 0 || least > slides) return least === 0;
  return slidesOf(slide, grid).some((next) => makes(slide, next.grid, exponent, slides - 1));
}

/** What a person can plan from a board, who like most thinks nothing of the tiles to come. */
export function prospectsOf(slide: Slide, grid: Grid, next: number): number[] {
  const exponent = exponentOf(next) ?? 0;
  const least = leastMovesTo(exponent, grid);
  const canMake = (spare: number): number =>
    Number(least + spare <= MOST_SLIDES && makes(slide, grid, exponent, least + spare));

  const first = slidesOf(slide, grid);
  const second = first.flatMap(({ grid: once, gained }) =>
    slidesOf(slide, once).map((twice) => ({ grid: twice.grid, gained: gained + twice.gained })),
  );
  const room = (lines: Slid[]): number =>
    Math.min(Math.max(countEmpty(grid), ...lines.map((line) => countEmpty(line.grid))), 8) / 4 - 1;
  const gain = (lines: Slid[]): number =>
    Math.log2(2 + Math.max(0, ...lines.map(({ gained }) => gained))) / Math.log2(4 + sumOf(grid));
  const atHome = (lines: Slid[]): Slid[] => lines.filter((line) => isCornered(line.grid));
  return [
    3 / (2 + least),
    canMake(0),
    canMake(1),
    least > 2 ? 0 : canMake(0),
    room(first),
    room(second),
    2 * gain(first) - 1,
    2 * gain(second) - 1,
    2 * gain(atHome(first)) - 1,
    first.length / 2 - 1,
    atHome(first).length / 2 - 1,
  ];
}
