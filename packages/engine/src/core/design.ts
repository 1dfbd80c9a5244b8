/** Where each part of a design stands, in bytes. `features.ts` of each backend reads them. */
export const DESIGN = {
  /** Four lanes for each of up to 20 tuples. */
  tuples: 0,
  /** The first row of each of the small view's tuples, then of the large view's and its sum. */
  smallRows: 80,
  largeRows: 160,
  /**
   * Whole numbers: the tuples of each view, the last exponent below large, the turns, the rows, whether
   * the largest tiles are seen by rank, and whether it is the endgame network.
   */
  counts: 208,
  /** A shuffle for each way to turn the board. */
  turns: 240,
  /** By the board's cell, a float for each turn: how well a large tile stands there once turned. */
  standings: 368,
  bytes: 368 + 16 * 8 * 8,
};

/** The endgame network's unit that `handicap.ts` of each backend reads. */
export const HANDICAP_UNIT = 63;
