import {
  type Board,
  dataFilesFor,
  type Game,
  type GameOptions,
  KibitzError,
  readBoard,
  twinWanted,
} from '@kibitz/engine';
import { playable } from '../../model/games.ts';
import type { DrillChoice } from '../types.ts';

export interface Endgame {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  /** The engine's data files that scoring it takes. */
  readonly files: readonly string[];
  /** Each deal takes one of these at random. */
  readonly starts: readonly Pick<GameOptions, 'size' | 'board'>[];
}

/**
 * The block to 256, as good play meets it. Beside a bare block, one unlucky tile would force it
 * apart.
 */
const BLOCK_STARTS = [
  'dcb2/a981/3210/1100',
  'dcb2/a982/3221/2100',
  'dcb3/a982/4221/2100',
  'dcb3/a981/3301/2120',
  'dcb2/a982/4311/2000',
  'dcb3/a980/4220/2111',
  'dcb3/a983/3221/2110',
  'dcb3/a982/4310/3110',
  'dcb3/a982/3311/2100',
  'dcb2/a981/4321/3210',
  'dcb3/a981/4311/2100',
  'dcb2/a981/3220/2110',
  'dcb4/a982/1342/1100',
  'dcb3/a982/4220/2110',
];

/** Its second row is full, so that the first move need not slide it. */
const SNAKE_STARTS = [
  'dcba/2389/1220/1000',
  'dcba/3289/2120/1100',
  'dcba/4289/2130/1020',
  'dcba/2489/1231/0011',
  'dcba/3489/2121/1000',
  'dcba/1389/2122/0101',
  'dcba/4389/1221/0012',
  'dcba/3289/1123/0021',
];

function formation(
  id: string,
  starts: readonly string[],
  tile: number,
  words: Pick<Endgame, 'title' | 'note'>,
): Endgame {
  const scaled = (each: number): number => (each < 256 ? each : (each * tile) / 256);
  const boards = starts.map((text) => readBoard(text).map((row) => row.map(scaled)));
  return {
    id: `${id}-${tile}`,
    ...words,
    files: dataFilesFor(boards[0]),
    starts: boards.map((board) => ({ board })),
  };
}

function block(tile: number): Endgame {
  const note = `Keep six large tiles in place, and build a second ${tile}.`;
  return formation('block', BLOCK_STARTS, tile, { title: `The block to ${tile}`, note });
}

function snake(tile: number): Endgame {
  const note = `Keep the top row locked, and build a second ${tile} below it.`;
  return formation('snake', SNAKE_STARTS, tile, { title: `The snake to ${tile}`, note });
}

function smallBoard(rows: number, cols: number, note: string): Endgame {
  const empty: Board = Array(rows).fill(Array(cols).fill(0));
  const starts = [{ size: { rows, cols } }];
  return {
    id: `${rows}x${cols}`,
    title: `${rows}×${cols}`,
    note,
    files: dataFilesFor(empty),
    starts,
  };
}

export const ENDGAMES: readonly Endgame[] = [
  smallBoard(2, 4, 'Eight cells. A short game, with no room for a slip.'),
  smallBoard(3, 3, 'Nine cells, as tight as a big game’s last moves.'),
  smallBoard(3, 4, 'Twelve cells, like playing below one locked row.'),
  block(256),
  block(512),
  snake(256),
  snake(512),
  formation('block', BLOCK_STARTS, 1024, {
    title: 'The last stretch to 65536',
    note: 'Build a second 1024 beside the block. Even perfect play mostly fails.',
  }),
];

/** The tile that a game set out to build a second of, if it began in an endgame. */
export const twinOf = (game: Game): number | undefined => twinWanted(game.at(0).board);

/** A twin counts once it has merged with the first, as it does in a review. */
export function hasTwin(game: Game): boolean {
  const twin = twinOf(game);
  return twin !== undefined && twinWanted(game.board) !== twin;
}

export function isAtEnd(game: Game): boolean {
  return game.status === 'lost' || hasTwin(game);
}

/** The endgame from a game's last position. Refuses one with no move to make. */
export function endgameFrom(game: Game, fourRate = game.settings.fourRate): DrillChoice {
  const { board, status } = playable(game);
  if (status === 'lost') throw new KibitzError('invalid-board', 'the board has no move left');
  return { kind: 'position', board, fourRate };
}
