import { faceValue, type Grid, maxTileOf } from '../../board/grid.ts';
import { MANY_FOURS_FROM } from '../network/survival.ts';

// A late game on 4×4 is a run of stages, each of which builds one 256. A stage's number is the sum
// of its large tiles over 256, so its binary ones are the tiles that stay on the board throughout.

/** Just after this tile is made the board is nearly empty, so a change of style costs nothing. */
export const LATE_FROM = 4096;
export const STAGE_EXPONENT = 8;
export const STAGE_TILE = faceValue(STAGE_EXPONENT);
/** With this many large tiles a stage is an endgame: the smallest of them needs a twin. */
export const ENDGAME_TILES = 6;

/** Whether the late network plays this board, where no endgame's evaluator does. */
export function isLate(grid: Grid, fourRate: number): boolean {
  const isUsualGame = grid.rows === 4 && grid.cols === 4 && fourRate < MANY_FOURS_FROM;
  return isUsualGame && maxTileOf(grid) >= LATE_FROM;
}

export function stageOf({ cells }: Grid): number {
  let sum = 0;
  for (const exponent of cells) if (exponent >= STAGE_EXPONENT) sum += faceValue(exponent);
  return sum / STAGE_TILE;
}

/** How many large tiles a stage has once all have merged. */
export function largeTilesIn(stage: number): number {
  let count = 0;
  for (let rest = stage; rest > 0; rest = Math.floor(rest / 2)) count += rest & 1;
  return count;
}

/** The twin that an endgame builds: that of its sixth largest tile. One above 256 takes several stages. */
export function twinOf(stage: number): number | undefined {
  let smaller = largeTilesIn(stage) - ENDGAME_TILES;
  for (let rest = stage, tile = STAGE_TILE; smaller >= 0; rest = Math.floor(rest / 2), tile *= 2) {
    if (rest & 1 && smaller-- === 0) return tile;
  }
  return undefined;
}

/** The twin that a board wants: that of its sixth largest tile, if the six are large and all differ. */
export function tileBeingBuilt({ rows, cols, cells }: Grid): number | undefined {
  if (rows !== 4 || cols !== 4) return undefined;
  const large: number[] = [];
  for (const tile of cells) if (tile >= STAGE_EXPONENT) large.push(tile);
  if (large.length < ENDGAME_TILES) return undefined;
  large.sort((a, b) => b - a);
  for (let rank = 1; rank < ENDGAME_TILES; rank++) {
    if (large[rank] === large[rank - 1]) return undefined;
  }
  return faceValue(large[ENDGAME_TILES - 1]);
}

/** The stage that begins when this twin is made. Where it only has to merge, that is the board's own. */
export function stageAfterTwin(stage: number, twin: number): number {
  const stages = twin / STAGE_TILE;
  return twinOf(stage) === twin ? stage - (stage % stages) + stages : stage;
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
