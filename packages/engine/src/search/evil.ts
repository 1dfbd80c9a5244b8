import type { Core } from '../backend/core.ts';
import { setRoot, strideOf } from '../backend/moves.ts';
import { countEmpty, type Grid } from '../grid.ts';
import { byEmptyCells } from './effort.ts';
import { beginSearch, type Profile } from './profile.ts';

/** More cells than this would cost several `fast` decisions, so wider boards are sampled. */
const MAX_CELLS_TRIED = 24;
const SAMPLES = byEmptyCells((empty) => Math.min(empty, MAX_CELLS_TRIED));
/** With this few empty cells, there is time to look at the tile after this one too. */
const CROWDED = 4;

/** The cell and tile that the heuristic search rates worst for the player. */
export function worstTile(
  core: Core,
  grid: Grid,
  profile: Profile,
  fourRate: number,
): { index: number; exponent: number } {
  setRoot(core, grid);
  beginSearch(core, { ...profile, samples: SAMPLES }, fourRate);
  const empty = countEmpty(grid);
  const tile = core.worstTile(empty <= CROWDED ? profile.cellCosts[empty] + 1 : 0);
  const offset = tile >> 2;
  const stride = strideOf(grid);
  return { index: Math.floor(offset / stride) * grid.cols + (offset % stride), exponent: tile & 3 };
}
