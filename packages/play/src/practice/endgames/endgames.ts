import {
  type Board,
  dataFilesFor,
  type Game,
  type GameOptions,
  KibitzError,
  readBoard,
  type Size,
  twinWanted,
} from '@kibitz/engine';
import { endgameText, trainerText } from '../../catalogue/en/endgames.ts';
import { playable } from '../../model/games.ts';
import { formatSize } from '../../words/numbers.ts';
import type { DrillChoice } from '../types.ts';

export interface Endgame {
  readonly id: string;
  readonly title: () => string;
  readonly note: () => string;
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

/** The twin is built in the gap between its large tiles. */
const T_STARTS = [
  'dc29/ba38/2121/0011',
  'dc39/ba28/1221/0100',
  'dc49/ba28/2131/1001',
  'dc29/ba38/0012/0001',
  'dc19/ba38/2212/1000',
  'dc49/ba38/1122/0001',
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

function shaped(name: 'block' | 'snake' | 't', starts: readonly string[], tile: number): Endgame {
  return formation(name, starts, tile, {
    title: () => trainerText[name]({ tile }),
    note: () => trainerText[`${name}Note`]({ tile }),
  });
}

function smallBoard(rows: number, cols: number, note: () => string): Endgame {
  const empty: Board = Array(rows).fill(Array(cols).fill(0));
  const starts = [{ size: { rows, cols } }];
  return {
    id: `${rows}x${cols}`,
    title: () => formatSize({ rows, cols }),
    note,
    files: dataFilesFor(empty),
    starts,
  };
}

export const ENDGAMES: readonly Endgame[] = [
  smallBoard(2, 4, endgameText.eightCells),
  smallBoard(3, 3, endgameText.nineCells),
  smallBoard(3, 4, endgameText.twelveCells),
  shaped('block', BLOCK_STARTS, 256),
  shaped('block', BLOCK_STARTS, 512),
  shaped('snake', SNAKE_STARTS, 256),
  shaped('snake', SNAKE_STARTS, 512),
  shaped('t', T_STARTS, 512),
  shaped('t', T_STARTS, 1024),
  formation('block', BLOCK_STARTS, 1024, {
    title: endgameText.lastStretch,
    note: endgameText.lastStretchNote,
  }),
];

/** Whether a board is so small that a whole game on it is on offer as an endgame. */
export function isSmallBoard({ rows, cols }: Size): boolean {
  return ENDGAMES.some(({ id }) => id === `${Math.min(rows, cols)}x${Math.max(rows, cols)}`);
}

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
