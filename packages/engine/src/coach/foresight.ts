// What the next few tiles can do to a board just after a move, worked out exactly.
import { countEmpty, exponentOf, type Grid, withTile } from '../board/grid.ts';
import { type Landing, landingsOn } from '../board/landings.ts';
import { leastMovesTo } from '../board/milestones.ts';
import { DIRECTIONS } from '../board/types.ts';
import { answersTo, type Situation } from './position.ts';
import { isCornered } from './shape.ts';

export interface Effort {
  readonly moves: number;
  /** It gives up after trying this many new tiles. */
  readonly landings: number;
}

/** The further moves in which the goal is made whatever lands, if the effort finds that it is. */
export function movesToWin(position: Situation, start: Grid, effort: Effort): number | undefined {
  const { goal, fourRate } = position.question;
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
      answersTo(position, withTile(grid, cell, tile)).some((next) => wins(next, moves - 1));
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
export function chanceToEnd(position: Situation, grid: Grid, tiles: number): number {
  if (countEmpty(grid) > tiles) return 0;
  let sum = 0;
  for (const { cell, exponent, chance } of landingsOn(grid, position.question.fourRate)) {
    const answers = answersTo(position, withTile(grid, cell, exponent));
    sum += chance * Math.min(1, ...answers.map((next) => chanceToEnd(position, next, tiles - 1)));
  }
  return sum;
}

/** Whether every move after this tile takes the largest from its corner. */
export function forcesOut(position: Situation, grid: Grid, { cell, exponent }: Landing): boolean {
  const landed = withTile(grid, cell, exponent);
  let canMove = false;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const answer = position.slide(landed, direction);
    if (answer && isCornered(answer.grid)) return false;
    canMove ||= answer !== undefined;
  }
  return canMove;
}

export function canBeForcedOut(position: Situation, grid: Grid): boolean {
  const landings = landingsOn(grid, position.question.fourRate);
  return landings.some((landing) => forcesOut(position, grid, landing));
}
