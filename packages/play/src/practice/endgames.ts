import type { Board, Game, GameOptions, Referee } from '@kibitz/engine';

export interface Endgame {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  /** The engine's data files that scoring it takes. */
  readonly files: readonly string[];
  /** The large tiles that it starts with, if any. */
  readonly start: Pick<GameOptions, 'size' | 'board'>;
}

function block(tile: number): Endgame {
  const board = [
    [32, 16, 8, 0],
    [4, 2, 1, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ].map((row) => row.map((times) => times * tile));
  return {
    id: `block-${tile}`,
    title: `The block to ${tile}`,
    note: `Keep six large tiles in place, and build a second ${tile}.`,
    files: ['late.bin', `block-${tile}.bin`],
    start: { board },
  };
}

function smallBoard(rows: number, cols: number, note: string): Endgame {
  const id = `${rows}x${cols}`;
  return {
    id,
    title: `${rows}×${cols}`,
    note,
    files: [`${id}.bin`],
    start: { size: { rows, cols } },
  };
}

export const ENDGAMES: readonly Endgame[] = [
  smallBoard(2, 4, 'Eight cells. A short game, with no room for a slip.'),
  smallBoard(3, 3, 'Nine cells, as tight as a big game’s last moves.'),
  smallBoard(3, 4, 'Twelve cells, like playing below one locked row.'),
  block(256),
  block(512),
];

export function dealEndgame(engine: Referee, { start }: Endgame): Game {
  const { board } = start;
  if (!board) return engine.newGame({ ...start, goal: null });
  // The block's two empty rows open as a 2×4 game does.
  const opening = engine.newGame({ size: { rows: 2, cols: 4 } }).board;
  return engine.newGame({ board: [...board.slice(0, 2), ...opening], goal: null });
}

/** The tile to build a second of: the smallest of six different large tiles, if a table has it. */
export function twinWanted(board: Board): number | undefined {
  const tiles = board.flat().sort((one, other) => other - one);
  const isBlock =
    board.length === 4 && tiles.length === 16 && new Set(tiles.slice(0, 7)).size === 7;
  return isBlock && (tiles[5] === 256 || tiles[5] === 512) ? tiles[5] : undefined;
}

export function hasTwin(board: Board, tile: number): boolean {
  return board.flat().filter((each) => each === tile).length > 1;
}
