import { faceValue, type Grid } from '../../board/grid.ts';

// A late game on 4×4 is a run of stages, each of which builds one 256. A stage's number is the sum
// of its large tiles over 256, so its binary ones are the tiles that stay on the board throughout.

export const STAGE_EXPONENT = 8;
export const STAGE_TILE = faceValue(STAGE_EXPONENT);
/** With this many large tiles a stage is an endgame: the smallest of them needs a twin. */
export const ENDGAME_TILES = 6;

export function stageOf({ cells }: Grid): number {
  let sum = 0;
  for (const exponent of cells) if (exponent >= STAGE_EXPONENT) sum += faceValue(exponent);
  return sum / STAGE_TILE;
}

/** How many large tiles a stage has once all have merged. */
export function largeTilesIn(stage: number): number {
  let count = 0;
  for (let rest = stage; rest > 0; rest = Math.floor(rest / 2)) count += rest % 2;
  return count;
}

/** The twin that an endgame builds: that of its sixth largest tile. One above 256 takes several stages. */
export function twinOf(stage: number): number | undefined {
  let smaller = largeTilesIn(stage) - ENDGAME_TILES;
  for (let rest = stage, tile = STAGE_TILE; smaller >= 0; rest = Math.floor(rest / 2), tile *= 2) {
    if (rest % 2 === 1 && smaller-- === 0) return tile;
  }
  return undefined;
}

/**
 * The danger with which good play, with no search, begins a stage. The stage before counts only what
 * exceeds it. Otherwise a danger that no move can change would drown the small ones that a move can.
 * The late network is trained on these numbers, so they change together.
 */
export function floorOf(stage: number): number {
  const tiles = largeTilesIn(stage);
  if (tiles < ENDGAME_TILES) return tiles < 4 ? 0.012 : 0.025;
  // Tiles of 256 and 512 are the last two binary digits.
  if (tiles === ENDGAME_TILES) return [0.8, 0.015, 0.155, 0.015][stage % 4];
  // The stages on the way to a twin of 512 or 1024 count as one, so that a table can serve them.
  if (largeTilesIn(Math.floor(stage / 4)) <= ENDGAME_TILES) return 0;
  return tiles === 7 ? 0.14 : tiles === 8 ? 0.75 : 0.95;
}

/**
 * The sum of small tiles from which a stage is played with the next one's table, if there is one.
 * A table counts every way to finish alike, and they differ by some points in the start that they
 * give toward a larger twin.
 */
export function leadsInto(stage: number): number {
  const next = twinOf(stage + 1) ?? 0;
  return next > STAGE_TILE && next !== twinOf(stage) ? STAGE_TILE + 8 : Infinity;
}

/** The most tiles from 1024 up that the kinds of stage tell apart, in the chain and beyond it. */
const MOST_RANKED = 7;
export const PAR_COUNT = 4 * (MOST_RANKED + 1) ** 2;

/**
 * Stages that the late network cannot tell apart are of one kind, and share a par. They have the same
 * 256 and 512, as long a chain of tiles from 1024 up, and as many tiles beyond that chain.
 */
export function parIndexOf(stage: number): number {
  let chain = 0;
  let rest = Math.floor(stage / 4);
  for (; rest % 2 === 1; rest = Math.floor(rest / 2)) chain++;
  const beyond = Math.min(largeTilesIn(rest), MOST_RANKED);
  return (stage % 4) + 4 * (Math.min(chain, MOST_RANKED) + (MOST_RANKED + 1) * beyond);
}
