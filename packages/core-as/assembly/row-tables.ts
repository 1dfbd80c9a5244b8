import { MAX_SIDE } from './shape';

// A row slides in two shuffles. Which one depends only on where its gaps and its equal neighbours
// are, so these tables are indexed by those bit patterns and hold for tiles of any size.

const PATTERNS = 1 << MAX_SIDE;
/** A shuffle index that gives an empty cell. */
const NOWHERE: u8 = 0x80;

/** By the pattern of gaps: the shuffle that closes them. */
export const CLOSE_GAPS = memory.data(PATTERNS * 16, 16);
/** By the pattern of equal neighbours: the shuffle that drops the second of each pair. */
export const JOIN_PAIRS = memory.data(PATTERNS * 16, 16);
/** By the same pattern: 1 in each cell that holds a merged tile. */
export const MERGED = memory.data(PATTERNS * 16, 16);

/** The same three tables for half of a 4×4 board: two rows of four. */
export const CLOSE_GAPS_4X4 = memory.data(256 * 8, 16);
export const JOIN_PAIRS_4X4 = memory.data(256 * 8, 16);
export const MERGED_4X4 = memory.data(256 * 8, 16);

function fillRow(
  closeGaps: usize,
  joinPairs: usize,
  merged: usize,
  pattern: i32,
  first: i32,
  end: i32,
): void {
  let kept = first;
  for (let cell = first; cell < end; cell++) {
    if (!((pattern >> cell) & 1)) store<u8>(closeGaps + kept++, cell);
  }
  kept = first;
  for (let cell = first; cell < end; cell++, kept++) {
    store<u8>(joinPairs + kept, cell);
    if ((pattern >> cell) & 1) {
      store<u8>(merged + kept, 1);
      cell++;
    }
  }
}

memory.fill(CLOSE_GAPS, NOWHERE, PATTERNS * 16);
memory.fill(JOIN_PAIRS, NOWHERE, PATTERNS * 16);
for (let pattern = 0; pattern < PATTERNS; pattern++) {
  const at = pattern * 16;
  fillRow(CLOSE_GAPS + at, JOIN_PAIRS + at, MERGED + at, pattern, 0, MAX_SIDE);
}

memory.fill(CLOSE_GAPS_4X4, NOWHERE, 256 * 8);
memory.fill(JOIN_PAIRS_4X4, NOWHERE, 256 * 8);
for (let pattern = 0; pattern < 256; pattern++) {
  const at = pattern * 8;
  fillRow(CLOSE_GAPS_4X4 + at, JOIN_PAIRS_4X4 + at, MERGED_4X4 + at, pattern, 0, 4);
  fillRow(CLOSE_GAPS_4X4 + at, JOIN_PAIRS_4X4 + at, MERGED_4X4 + at, pattern, 4, 8);
}
