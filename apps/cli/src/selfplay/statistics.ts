import type { GameResult } from './player.ts';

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

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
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
  const scores = results.map((result) => result.score).sort((a, b) => a - b);
  const games = scores.length;
  const mean = sum(scores) / games;
  const variance = sum(scores.map((score) => (score - mean) ** 2)) / (games - 1);
  const median = (scores[Math.floor((games - 1) / 2)] + scores[Math.floor(games / 2)]) / 2;
  return {
    games,
    mean: games > 0 ? mean : null,
    standardError: games > 1 ? Math.sqrt(variance / games) : null,
    median: games > 0 ? median : null,
    reached: sharesReaching(results.map((result) => result.maxTile)),
    moves: sum(results.map((result) => result.moves)),
  };
}
