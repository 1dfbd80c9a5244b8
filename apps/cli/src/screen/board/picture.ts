import type { Board } from '@kibitz/engine';
import { tileLabel } from '@kibitz/play';

export interface BoardPicture {
  readonly board: Board;
  /** The cell to mark: the newest tile, or the one that the player is naming. */
  readonly marked: number | undefined;
  /** The cells that the coach's words are about. They take the place of `marked`. */
  readonly starred?: readonly number[] | undefined;
  /** Whether empty cells show their indexes. */
  readonly numbered?: boolean | undefined;
}

export interface Cell {
  readonly value: number;
  /** Exactly as wide as the cell. */
  readonly text: string;
  readonly marked: boolean;
}

/** What each cell says. An empty one says `blank`. */
export function cellsOf(picture: BoardPicture, width: number, blank: string): Cell[][] {
  return picture.board.map((row, y) =>
    row.map((value, x) => {
      const index = y * row.length + x;
      const { starred } = picture;
      const marked = starred ? starred.includes(index) : index === picture.marked;
      const empty = picture.numbered ? `#${index}` : blank;
      const label = value ? tileLabel(value, width) : empty;
      const framed = starred ? `*${label}*` : `[${label}]`;
      const text = marked && framed.length <= width ? framed : label;
      return {
        value,
        marked,
        text: text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width),
      };
    }),
  );
}
