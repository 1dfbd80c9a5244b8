import { KibitzError } from '../board/errors.ts';
import { exponentOf, type Grid, maxTileOf, withTile } from '../board/grid.ts';
import { LIMITS } from '../board/limits.ts';
import type { Mover } from '../board/mover.ts';
import { DIRECTIONS } from '../board/types.ts';
import { isMove, type StepCode, stepCell, stepDirection, stepExponent } from './step-code.ts';

export interface Position {
  readonly grid: Grid;
  readonly score: number;
  readonly maxTile: number;
  readonly moveCount: number;
  /** Moves and placed tiles so far. */
  readonly stepCount: number;
  /** The position one step back, while it is still at hand. The history can always rebuild it. */
  readonly previous: Position | undefined;
}

type Slid = NonNullable<ReturnType<Mover['slide']>>;

export function startPosition(grid: Grid, score: number): Position {
  return { grid, score, maxTile: maxTileOf(grid), moveCount: 0, stepCount: 0, previous: undefined };
}

/** Takes one step, or throws where the rules forbid it. */
export function applyStep(mover: Mover, from: Position, code: StepCode): Position {
  if (!isMove(code)) return applyPlacement(from, code);
  const direction = stepDirection(code);
  const slid = mover.slide(from.grid, direction);
  if (!slid) throw illegalMove(from, `nothing can move ${DIRECTIONS[direction]}`);
  return finishMove(from, slid, code);
}

/** Adds a move's new tile to its slide, whose grid it takes over. */
export function finishMove(from: Position, { grid, gained }: Slid, code: StepCode): Position {
  const index = stepCell(code);
  if (grid.cells[index] !== 0) {
    const fault = index < grid.cells.length ? 'is taken' : 'is off the board';
    throw illegalMove(from, `the new tile's cell (${nameCell(grid, index)}) ${fault}`);
  }
  grid.cells[index] = stepExponent(code);
  const score = from.score + gained;
  // Only a merge that scores more than the largest tile, or a first 4, can make a larger one.
  const maxTile = Math.max(gained, 4) > from.maxTile ? maxTileOf(grid) : from.maxTile;
  if (maxTile > LIMITS.maxTile) {
    throw pastLimit(from, `a tile past the limit of 2^${exponentOf(LIMITS.maxTile)}`);
  }
  if (score > Number.MAX_SAFE_INTEGER) throw pastLimit(from, 'a score past the limit of 2^53 - 1');
  const { moveCount, stepCount } = from;
  return {
    grid,
    score,
    maxTile,
    moveCount: moveCount + 1,
    stepCount: stepCount + 1,
    previous: from,
  };
}

function applyPlacement(from: Position, code: StepCode): Position {
  const { grid, score, moveCount, stepCount } = from;
  if (stepCell(code) >= grid.cells.length) {
    const message = `the tile placed after move ${moveCount} is off the board`;
    throw new KibitzError('illegal-move', message);
  }
  const placed = withTile(grid, stepCell(code), stepExponent(code));
  const maxTile = maxTileOf(placed);
  return { grid: placed, score, maxTile, moveCount, stepCount: stepCount + 1, previous: from };
}

function nameCell({ cols }: Grid, index: number): string {
  return `row ${Math.floor(index / cols) + 1}, column ${(index % cols) + 1}`;
}

function illegalMove(from: Position, cause: string): KibitzError {
  return new KibitzError('illegal-move', `move ${from.moveCount + 1} is impossible: ${cause}`);
}

function pastLimit(from: Position, result: string): KibitzError {
  return new KibitzError('limit-exceeded', `move ${from.moveCount + 1} would make ${result}`);
}
