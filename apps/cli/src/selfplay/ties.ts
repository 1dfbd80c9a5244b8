import type { Board, Direction, Engine, RatedMove } from '@kibitz/engine';

/**
 * The best move, and those that are as good. The search shares its budget out unevenly, so even
 * moves that leave mirror images may differ a little in value.
 */
export function tiesOf(engine: Engine, board: Board, moves: readonly RatedMove[]): Direction[] {
  const after = moves.map(({ direction }) => engine.slide(board, direction)?.board ?? board);
  return moves
    .filter(({ value }, at) => value === moves[0].value || areSymmetric(after[0], after[at]))
    .map(({ direction }) => direction);
}

/** The bits of a symmetry's number flip the rows, flip the columns, and transpose a square. */
function areSymmetric(first: Board, second: Board): boolean {
  const [lastRow, lastColumn] = [first.length - 1, first[0].length - 1];
  for (let symmetry = 0; symmetry < (lastRow === lastColumn ? 8 : 4); symmetry++) {
    const matches = (tile: number, y: number, x: number): boolean => {
      const [row, column] = [symmetry & 1 ? lastRow - y : y, symmetry & 2 ? lastColumn - x : x];
      return tile === (symmetry & 4 ? second[column][row] : second[row][column]);
    };
    if (first.every((row, y) => row.every((tile, x) => matches(tile, y, x)))) return true;
  }
  return false;
}
