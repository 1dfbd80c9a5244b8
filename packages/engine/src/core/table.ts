// A table, as a core reads it:
//
//   for each mask of the large tiles' cells, a byte: 0, or a placement's number from 1
//   the placements, each a layout in one of eight orientations: its lanes, and its number or BUILT
//   where each layer's boards start, and where the last ends
//   three lists of 16 bits: the high halves of the boards' keys, the low halves, and the values

export const TABLE = {
  placements: 2 ** 16,
  placementBytes: 32,
  starts: 2 ** 16 + 64 * 32,
  /** More than any table has. A layer is a sum of the free tiles, in 2s. */
  layers: 320,
  boards: 2 ** 16 + 64 * 32 + 321 * 4,
  /** In place of a layout's number: at home, with the tile built. */
  built: 255,
  /** A value is the square root of the chance to fail, in this many steps. */
  valueSteps: 4095,
};
