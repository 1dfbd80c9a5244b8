export const LIMITS = Object.freeze({
  minSide: 2,
  maxSide: 12,
  /** Merges go on past 2^40, and what play can reach must be accepted back. */
  maxTile: 2 ** 48,
});
