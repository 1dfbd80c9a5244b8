import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Grid } from '../../board/grid.ts';
import { LIMITS } from '../../board/limits.ts';
import type { Mover } from '../../board/mover.ts';
import type { Size } from '../../board/types.ts';
import type { GameState } from '../../game/game.ts';
import { moveCode, type StepCode } from '../../game/step-code.ts';
import { checkLength } from '../../game/timeline.ts';
import { checkReplaySize, playRecording } from '../recording.ts';
import { damagedReplay, ReplayBytes } from './bytes.ts';

const HEADER = /^\s{0,999}REPLAY_v1RPL_B64_/;
const SIGNATURE = 'RPL1';
const FLAG = { startTime: 1, wideOpening: 8 };
const TAG = { undo: 0x80, undoMany: 0x81, board: 0x82, extension: 0x83, end: 0x84, longMove: 0x85 };
const RULES_EXTENSION = 2;
const BITS_PER_CELL = 5;

export function isNext(text: string): boolean {
  return HEADER.test(text);
}

/** The game as it stood in the end: undone moves are left out, and mark it assisted. */
export function readNext(mover: Mover, text: string): GameState {
  const bytes = new ReplayBytes(text.replace(HEADER, '').trim());
  if (bytes.take(SIGNATURE.length) !== SIGNATURE) throw damagedReplay('it lacks its signature');
  const sides = bytes.byte();
  const size = checkReplaySize(sides >> 4, sides & 15, LIMITS.maxSide);
  const dealt = readOpening(bytes, size);
  const { events, hasUndo } = readRecords(bytes, size);
  // A board before the first move is where the game starts.
  const firstMove = events.findIndex((event) => typeof event === 'number');
  const boards = events.splice(0, firstMove < 0 ? events.length : firstMove) as Grid[];
  const state = playRecording(mover, { opening: boards.at(-1) ?? dealt, events });
  return { ...state, assisted: state.assisted || hasUndo };
}

function readOpening(bytes: ReplayBytes, size: Size): Grid {
  const flags = bytes.byte();
  const count = bytes.byte();
  if (flags & FLAG.startTime) bytes.number();
  const cells = new Uint8Array(size.rows * size.cols);
  const isWide = flags & FLAG.wideOpening;
  for (let tile = 1; tile <= count; tile++) {
    const code = isWide ? bytes.number() : bytes.byte();
    const [cell, isFour] = isWide ? [Math.floor(code / 2), code % 2] : [code & 15, (code >> 4) & 1];
    if (cells[cell] !== 0) {
      const message = `opening tile ${tile} is impossible: its cell is taken or off the board`;
      throw new KibitzError('illegal-move', message);
    }
    cells[cell] = 1 + isFour;
  }
  return { ...size, cells };
}

function readRecords(
  bytes: ReplayBytes,
  size: Size,
): { events: (StepCode | Grid)[]; hasUndo: boolean } {
  const events: (StepCode | Grid)[] = [];
  let moves = 0;
  let boardCells = 0;
  let hasUndo = false;
  while (!bytes.atEnd) {
    const tag = bytes.byte();
    if (tag < TAG.undo || tag === TAG.longMove) {
      events.push(readMove(bytes, tag, size, ++moves));
    } else if (tag === TAG.undo || tag === TAG.undoMany) {
      const kept = moves - (tag === TAG.undo ? 1 : bytes.number());
      bytes.number();
      if (kept < 0) throw damagedReplay(`after move ${moves}, it undoes more moves than were made`);
      while (moves > kept) if (typeof events.pop() === 'number') moves--;
      hasUndo = true;
    } else if (tag === TAG.board) {
      events.push(readWholeBoard(bytes, size));
      boardCells += size.rows * size.cols;
    } else if (tag === TAG.extension) {
      checkExtension(bytes.number(), bytes.take(bytes.number()));
    } else if (tag !== TAG.end) {
      throw damagedReplay(`after move ${moves}, it has a record of the unknown kind ${tag}`);
    }
    // Each cell of a whole board may become a placed tile.
    checkLength(moves + boardCells);
  }
  return { events, hasUndo };
}

function readMove(bytes: ReplayBytes, tag: number, size: Size, move: number): StepCode {
  const isLong = tag === TAG.longMove;
  // The four directions are numbered as in `DIRECTIONS`.
  const direction = isLong ? bytes.byte() : tag & 3;
  const cell = isLong ? bytes.number() : (tag >> 2) & 15;
  const isFour = isLong ? bytes.byte() : tag >> 6;
  bytes.number();
  if (direction > 3) throw notPlayed(`diagonal moves, the first at move ${move}`);
  if (cell < size.rows * size.cols && isFour <= 1) return moveCode(direction, cell, 1 + isFour);
  const fault = isFour > 1 ? 'is neither a 2 nor a 4' : 'is off the board';
  throw new KibitzError('illegal-move', `move ${move} is impossible: the new tile ${fault}`);
}

function readWholeBoard(bytes: ReplayBytes, size: Size): Grid {
  const length = size.rows * size.cols;
  const packed = bytes.take(Math.ceil((length * BITS_PER_CELL) / 8));
  const cells = new Uint8Array(length).map((_, cell) => {
    const bit = cell * BITS_PER_CELL;
    const twoBytes = packed.charCodeAt(bit >> 3) | (packed.charCodeAt((bit >> 3) + 1) << 8);
    return (twoBytes >> (bit & 7)) & (2 ** BITS_PER_CELL - 1);
  });
  return { ...size, cells };
}

function checkExtension(type: number, value: string): void {
  if (type === RULES_EXTENSION && value !== 'pow2') throw notPlayed(`${describe(value)} tiles`);
}

function notPlayed(variant: string): KibitzError {
  const message = `Kibitz does not play this 2048next variant: it has ${variant}`;
  return new KibitzError('unreadable', message);
}
