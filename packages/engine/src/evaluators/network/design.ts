import { NOWHERE, symmetries } from '../../board/symmetries.ts';
import type { Size } from '../../board/types.ts';
import { DESIGN } from '../../core/design.ts';

// A network sees a board through tuples of cells, each of which picks a row of weights. The small
// view has every row, column and 2×2 square. The large view has the rows and columns, and a sum.

export const WIDTH = 64;
const CODES = 9;
const SUM_ROWS = 256;
/**
 * The endgame network has three more features, each a hash of the whole layout. Few of the large view's
 * rows are ever used, so these share them, from the board's third row on. All 4×4 networks are then of
 * one size, and one can lend its memory to another.
 */
const LAYOUT_ROWS = [0, 8192, 2 * 8192];
const SHARED_FROM_LINE = 2;

function tuplesOf({ rows, cols }: Size): { lines: number[][]; squares: number[][] } {
  const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
  const corners = upTo(rows - 1).flatMap((y) => upTo(cols - 1).map((x) => y * 4 + x));
  return {
    lines: [
      ...upTo(rows).map((y) => upTo(cols).map((x) => y * 4 + x)),
      ...upTo(cols).map((x) => upTo(rows).map((y) => y * 4 + x)),
    ],
    squares: corners.map((cell) => [cell, cell + 1, cell + 4, cell + 5]),
  };
}

/** The first row of each tuple of both views, then that of the sum, then the number of rows. */
function firstRows(shape: Size): number[] {
  const { lines, squares } = tuplesOf(shape);
  const sizes = [...lines, ...squares, ...lines].map((tuple) => CODES ** tuple.length);
  let rows = 0;
  return [0, ...[...sizes, SUM_ROWS].map((size) => (rows += size))];
}

/** A row for each feature, a row of signs, and the bias. */
export function weightCount(shape: Size): number {
  return (Math.max(...firstRows(shape)) + 1) * WIDTH + 1;
}

/** A network that predicts points gives them as a share of this, which no board can expect. */
export function mostPoints({ rows, cols }: Size): number {
  return rows * cols * (2 << (rows * cols));
}

/** On 4×4 the heaviest quarter goes to the top left, and then the heavier edge to the top. */
function standing({ rows, cols, isEndgame }: NetworkShape, lane: number): number {
  // Its formations fill whole rows, so every cell counts there.
  if (isEndgame) return 5 * (3 - (lane >> 2)) + 4 * (3 - (lane & 3));
  if (rows * cols === 16) return ((0x0033 >> lane) & 1) * 0x100000 + ((0x004e >> lane) & 1);
  return [64, 24, 8, 2][lane & 3] * [64, 20, 6, 1][lane >> 2];
}

export interface NetworkShape extends Size {
  /** Whether it sees only the order of the tiles that the next merges cannot reach. */
  readonly isRanked?: boolean;
  /** Whether it sees whole layouts too: `layout.ts` of each backend says how. */
  readonly isEndgame?: boolean;
}

const designs = new Map<string, Uint8Array>();

/** Tells a core how the network for a shape sees a board of that shape, or of its transpose. */
export function designOf(shape: NetworkShape, board: Size = shape): Uint8Array {
  const name = `${shape.rows}x${shape.cols} ${board.rows} ${shape.isRanked} ${shape.isEndgame}`;
  const design = designs.get(name) ?? drawDesign(shape, board);
  designs.set(name, design);
  return design;
}

function drawDesign(shape: NetworkShape, board: Size): Uint8Array {
  const { lines, squares } = tuplesOf(shape);
  const tuples = [...lines, ...squares];
  const rows = firstRows(shape);
  const turns = symmetries(shape, board);
  const belowLarge = 2 + ((shape.rows * shape.cols) >> 2);

  const bytes = new Uint8Array(DESIGN.bytes).fill(NOWHERE, DESIGN.tuples, DESIGN.smallRows);
  const words = new Int32Array(bytes.buffer);
  const standings = new Float64Array(bytes.buffer, DESIGN.standings);
  for (const [at, tuple] of tuples.entries()) bytes.set(tuple, DESIGN.tuples + at * 4);
  words.set(rows.slice(0, tuples.length), DESIGN.smallRows / 4);
  const largeRows = rows.slice(tuples.length, -1);
  const layoutRows = LAYOUT_ROWS.map((row) => largeRows[SHARED_FROM_LINE] + row);
  words.set([...largeRows, ...layoutRows], DESIGN.largeRows / 4);
  const counts = [tuples.length, lines.length, belowLarge, turns.length, Math.max(...rows)];
  words.set([...counts, shape.isRanked ? 1 : 0, shape.isEndgame ? 1 : 0], DESIGN.counts / 4);
  for (const [at, turn] of turns.entries()) {
    bytes.set(turn, DESIGN.turns + at * 16);
    for (const [lane, cell] of turn.entries()) {
      if (cell !== NOWHERE) standings[cell * 8 + at] = standing(shape, lane);
    }
  }
  return bytes;
}
