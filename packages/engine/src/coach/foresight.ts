// What the next few tiles can do to a board just after a move, worked out exactly.
import { countEmpty, exponentOf, type Grid, withTile } from '../board/grid.ts';
import { type Landing, landingsOn } from '../board/landings.ts';
import { DIRECTIONS } from '../board/types.ts';
import { legalMoves, slide } from '../core/moves.ts';
import { answersTo, type Position } from './position.ts';
import { countOf, isCornered } from './shape.ts';

/** No fewer moves can make a tile: one for each doubling, from the smallest tile that it needs. */
export function leastMovesTo(exponent: number, grid: Grid): number {
  let lacking = 1;
  for (let moves = 0; moves < exponent; moves++) {
    lacking -= countOf(grid, exponent - moves);
    if (lacking <= 0) return moves;
    lacking *= 2;
  }
  return Number.POSITIVE_INFINITY;
}

export interface Effort {
  readonly moves: number;
  /** It gives up after trying this many new tiles. */
  readonly landings: number;
}

/** The further moves in which the goal is made whatever lands, if the effort finds that it is. */
export function movesToWin(
  { core, question: { goal, fourRate } }: Position,
  start: Grid,
  effort: Effort,
): number | undefined {
  const exponent = exponentOf(goal);
  if (!exponent) return undefined;
  let landingsLeft = effort.landings;
  const known = new Map<string, boolean>();

  const wins = (grid: Grid, moves: number): boolean => {
    const least = leastMovesTo(exponent, grid);
    if (least === 0 || least > moves) return least === 0;
    const key = `${moves} ${grid.cells}`;
    const isAnswered = ({ cell, exponent: tile }: Landing): boolean =>
      landingsLeft-- > 0 &&
      answersTo(core, withTile(grid, cell, tile)).some((next) => wins(next, moves - 1));
    const isWon = known.get(key) ?? landingsOn(grid, fourRate).every(isAnswered);
    known.set(key, isWon);
    return isWon;
  };

  for (let moves = leastMovesTo(exponent, start); moves <= effort.moves; moves++) {
    if (wins(start, moves)) return moves;
  }
  return undefined;
}

/** The chance that the next few tiles end the game, with the best moves between them. */
export function chanceToEnd(position: Position, grid: Grid, tiles: number): number {
  if (countEmpty(grid) > tiles) return 0;
  let sum = 0;
  for (const { cell, exponent, chance } of landingsOn(grid, position.question.fourRate)) {
    const answers = answersTo(position.core, withTile(grid, cell, exponent));
    sum += chance * Math.min(1, ...answers.map((next) => chanceToEnd(position, next, tiles - 1)));
  }
  return sum;
}

/** Whether every move after this tile takes the largest from its corner. */
export function forcesOut({ core }: Position, grid: Grid, { cell, exponent }: Landing): boolean {
  const landed = withTile(grid, cell, exponent);
  const legal = legalMoves(core, landed);
  const keeps = (_: unknown, direction: number): boolean =>
    (legal & (1 << direction)) !== 0 && isCornered(slide(core, landed, direction)?.grid ?? landed);
  return legal !== 0 && !DIRECTIONS.some(keeps);
}

export function canBeForcedOut(position: Position, grid: Grid): boolean {
  const landings = landingsOn(grid, position.question.fourRate);
  return landings.some((landing) => forcesOut(position, grid, landing));
}
