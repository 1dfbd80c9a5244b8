import { NOWHERE, symmetries } from '../../board/symmetries.ts';
import type { Size } from '../../board/types.ts';
import { DESIGN } from '../../core/design.ts';

// A network sees a board through tuples of cells, each of which picks a row of weights. The small
// view has every row, column and 2×2 square. The large view has the rows and columns, and a sum.

export const WIDTH = 64;
const CODES = 9;
const SUM_ROWS = 256;
/** The late network has three more features, each a hash of the whole layout. */
const LAYOUT_ROWS = [8192, 8192, 8192];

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

/** The first row of each tuple of both views, then those of the sum and layouts, then the number of rows. */
function firstRows(shape: NetworkShape): number[] {
  const { lines, squares } = tuplesOf(shape);
  const sizes = [...lines, ...squares, ...lines].map((tuple) => CODES ** tuple.length);
  let rows = 0;
  return [0, ...[...sizes, SUM_ROWS, ...(shape.isLate ? LAYOUT_ROWS : [])].map((size) => (rows += size))];
}

/** A row for each feature, a row of signs, and the bias. */
export function weightCount(shape: NetworkShape): number {
  return (Math.max(...firstRows(shape)) + 1) * WIDTH + 1;
}

/** A network that predicts points gives them as a share of this, which no board can expect. */
export function mostPoints({ rows, cols }: Size): number {
  return rows * cols * (2 << (rows * cols));
}

/** On 4×4 the heaviest quarter goes to the top left, and then the heavier edge to the top. */
function standing({ rows, cols, isLate }: NetworkShape, lane: number): number {
  // Late formations fill whole rows, so every cell counts there.
  if (isLate) return 5 * (3 - (lane >> 2)) + 4 * (3 - (lane & 3));
  if (rows * cols === 16) return ((0x0033 >> lane) & 1) * 0x100000 + ((0x004e >> lane) & 1);
  return [64, 24, 8, 2][lane & 3] * [64, 20, 6, 1][lane >> 2];
}

export interface NetworkShape extends Size {
  /** Whether it is the late network, which sees layouts: `layout.ts` of each backend says how. */
  readonly isLate?: boolean;
}

const designs = new Map<string, Uint8Array>();

/** Tells a core how the network for a shape sees a board of that shape, or of its transpose. */
export function designOf(shape: NetworkShape, board: Size = shape): Uint8Array {
  const name = `${shape.rows}x${shape.cols} ${board.rows} ${shape.isLate}`;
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
  words.set(rows.slice(tuples.length, -1), DESIGN.largeRows / 4);
  const counts = [tuples.length, lines.length, belowLarge, turns.length, Math.max(...rows)];
  words.set([...counts, shape.isLate ? 1 : 0], DESIGN.counts / 4);
  for (const [at, turn] of turns.entries()) {
    bytes.set(turn, DESIGN.turns + at * 16);
    for (const [lane, cell] of turn.entries()) {
      if (cell !== NOWHERE) standings[cell * 8 + at] = standing(shape, lane);
    }
  }
  return bytes;
}
