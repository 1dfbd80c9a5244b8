import type { Grid } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { randomAt, randomTile, STREAM, tileSum } from '../board/spawn.ts';
import type { GameSettings, Spawner } from './types.ts';

export interface Spawn {
  readonly index: number;
  readonly exponent: number;
}

export const SPAWNERS: readonly Spawner[] = Object.freeze(['random', 'hard', 'evil']);

const EVIL_SHARE: Record<Spawner, number> = { random: 0, hard: 0.25, evil: 1 };

/** The tile that follows a move, on the grid that the move left. */
export function nextSpawn(mover: Mover, grid: Grid, settings: GameSettings): Spawn {
  const share = EVIL_SHARE[settings.spawner];
  const isEvil = share > 0 && randomAt(settings.seed, tileSum(grid.cells), STREAM.evil) < share;
  return isEvil ? mover.worstTile(grid, settings.fourRate) : randomSpawn(grid, settings);
}

export function randomSpawn({ cells }: Grid, { seed, fourRate }: GameSettings): Spawn {
  const tile = randomTile(cells, seed, fourRate);
  return { index: tile >> 2, exponent: tile & 3 };
}
