// A table, as a core reads it:
//
//   whole numbers: the twin's exponent, the layouts, the layers, and the steps of a value
//   the placements, each a layout in one of eight orientations, in slots found by `slotOf`
//   where each layer's boards start for each layout, and where the last ends
//   three lists of 16 bits: the high halves of the boards' keys, the low halves, and the values
//
// A layer is a sum of the free tiles, in 2s. A key has the free cells as digits, with the twin's
// exponent as their base, but for the last cell, which the layer gives. A value is the square root
// of the chance to fail: most boards worth playing seldom fail, and the root keeps them apart.

export const TABLE = {
  twin: 0,
  layouts: 4,
  layers: 8,
  valueSteps: 12,
  placements: 64,
  slots: 256,
  starts: 64 + 256 * 32,
};

export const PLACEMENT = {
  /** 16 bits for the cells of tiles above the twin, and 16 for those equal to it. 0 if unused. */
  cells: 0,
  /** The layout's number, or `built`. */
  layout: 4,
  /** A shuffle: the key's digits, which end at lane 11, and then the last cell. */
  free: 16,
  bytes: 32,
  built: -1,
  digits: 12,
};

/** The first slot to try for a placement. The next are tried until one is unused. */
export function slotOf(cells: number): number {
  return Math.imul(cells, 0x2c1b3c6d) >>> 24;
}
