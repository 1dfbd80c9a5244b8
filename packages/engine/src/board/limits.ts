export const LIMITS = Object.freeze({
  minSide: 2,
  maxSide: 12,
  /** Merges go on past 2^40, and what play can reach must be accepted back. */
  maxTile: 2 ** 48,
  /** In one game, placed tiles included. */
  maxMoves: 5_000_000,
  /** The games in one batch. */
  maxBatchCount: 2 ** 20,
  /** For a recorded game. A string is measured by its length. */
  maxInputBytes: 32 * 2 ** 20,
  /** For a single position. */
  maxBoardBytes: 2 ** 20,
  /** Of arrays and objects in JSON. */
  maxNesting: 16,
});
