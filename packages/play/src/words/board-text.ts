import { type Board, writeBoardCode } from '@kibitz/engine';
/** A board as one word that Kibitz reads back. The largest tiles have no code, but face values do. */
export function boardText(board: Board): string {
  try {
    return writeBoardCode(board);
  } catch {
    return board.join('/');
  }
}
