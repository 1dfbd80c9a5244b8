import { type Game, type GameOptions, KibitzError, readBoard } from '@kibitz/engine';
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

function block(tile: number): Endgame {
  const scaled = (each: number): number => (each < 256 ? each : (each * tile) / 256);
  return {
    id: `block-${tile}`,
    title: `The block to ${tile}`,
    note: `Keep six large tiles in place, and build a second ${tile}.`,
    files: ['late.bin', `block-${tile}.bin`],
    starts: BLOCK_STARTS.map((text) => ({ board: readBoard(text).map((row) => row.map(scaled)) })),
  };
}

function smallBoard(rows: number, cols: number, note: string): Endgame {
  const id = `${rows}x${cols}`;
  return {
    id,
    title: `${rows}×${cols}`,
    note,
    files: [`${id}.bin`],
    starts: [{ size: { rows, cols } }],
  };
}

export const ENDGAMES: readonly Endgame[] = [
  smallBoard(2, 4, 'Eight cells. A short game, with no room for a slip.'),
  smallBoard(3, 3, 'Nine cells, as tight as a big game’s last moves.'),
  smallBoard(3, 4, 'Twelve cells, like playing below one locked row.'),
  block(256),
  block(512),
];

/** The tile to build a second of: the smallest of six different large tiles, if a table has it. */
export function twinWanted(game: Game): number | undefined {
  const { board } = game.at(0);
  const tiles = board.flat().sort((one, other) => other - one);
  const isBlock =
    board.length === 4 && tiles.length === 16 && new Set(tiles.slice(0, 7)).size === 7;
  return isBlock && (tiles[5] === 256 || tiles[5] === 512) ? tiles[5] : undefined;
}

export function hasTwin(game: Game): boolean {
  const twin = twinWanted(game);
  return game.board.flat().filter((tile) => tile === twin).length > 1;
}

export function isAtEnd(game: Game): boolean {
  return game.status === 'lost' || hasTwin(game);
}

/** The endgame from a game's last position. Refuses one with no move to make. */
export function endgameFrom(game: Game): DrillChoice {
  const { board, status, settings } = playable(game);
  if (status === 'lost') throw new KibitzError('invalid-board', 'the board has no move left');
  return { kind: 'position', board, fourRate: settings.fourRate };
}
