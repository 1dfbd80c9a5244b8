import type { Grid } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { randomAt } from './random.ts';
import type { GameSettings, Spawner } from './types.ts';

export interface Spawn {
  readonly index: number;
  readonly exponent: number;
}

export const SPAWNERS: readonly Spawner[] = Object.freeze(['random', 'hard', 'evil']);

const EVIL_SHARE: Record<Spawner, number> = { random: 0, hard: 0.25, evil: 1 };
const STREAM = { cell: 0, value: 1, evil: 2 };

/** The tile that follows a move, on the grid that the move left. */
export function nextSpawn(mover: Mover, grid: Grid, settings: GameSettings): Spawn {
  const share = EVIL_SHARE[settings.spawner];
  const isEvil = share > 0 && randomAt(settings.seed, tileSum(grid), STREAM.evil) < share;
  return isEvil ? mover.worstTile(grid, settings.fourRate) : randomSpawn(grid, settings);
}

export function randomSpawn(grid: Grid, { seed, fourRate }: GameSettings): Spawn {
  const counter = tileSum(grid);
  const { cells } = grid;
  let empty = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index] === 0) empty++;
  let skip = Math.floor(randomAt(seed, counter, STREAM.cell) * empty);
  let index = 0;
  while (cells[index] !== 0 || skip-- > 0) index++;
  return { index, exponent: randomAt(seed, counter, STREAM.value) < fourRate ? 2 : 1 };
}

/**
 * The place in the random stream, modulo 2^32. Every move raises it, and the board alone gives it,
 * so undo rewinds the stream and a position reopened with its seed carries on identically.
 */
function tileSum({ cells }: Grid): number {
  let sum = 0;
  for (let index = 0; index < cells.length; index++) {
    const exponent = cells[index];
    if (exponent > 0 && exponent < 32) sum = (sum + (1 << exponent)) | 0;
  }
  return sum;
}
