import { mean, median, sampleStandardDeviation, sum } from 'simple-statistics';
import type { GameResult } from './game.ts';

/** A figure is null where too few games were played to give it. */
export interface Statistics {
  readonly games: number;
  readonly mean: number | null;
  /** The standard error of `mean`. */
  readonly standardError: number | null;
  readonly median: number | null;
  /** For each tile from the lowest top tile to the highest, the share of games that reached it. */
  readonly reached: Readonly<Record<string, number>>;
  readonly moves: number;
}

function sharesReaching(topTiles: readonly number[]): Record<string, number> {
  const tiles = topTiles.toSorted((a, b) => a - b);
  const shares: Record<string, number> = {};
  for (let tile = tiles[0]; tile <= tiles[tiles.length - 1]; tile *= 2) {
    shares[tile] = tiles.filter((top) => top >= tile).length / tiles.length;
  }
  return shares;
}

export function statisticsOf(results: readonly GameResult[]): Statistics {
  const scores = results.map((result) => result.score);
  const games = scores.length;
  return {
    games,
    mean: games > 0 ? mean(scores) : null,
    standardError: games > 1 ? sampleStandardDeviation(scores) / Math.sqrt(games) : null,
    median: games > 0 ? median(scores) : null,
    reached: sharesReaching(results.map((result) => result.maxTile)),
    moves: sum(results.map((result) => result.moves)),
  };
}
