import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Grid } from '../../board/grid.ts';
import { LIMITS } from '../../board/limits.ts';
import type { Mover } from '../../board/mover.ts';
import type { Size } from '../../board/types.ts';
import type { GameState } from '../../game/game.ts';
import { moveCode, type StepCode, stepExponent } from '../../game/step-code.ts';
import { checkLength } from '../../game/timeline.ts';
import type { Assume } from '../assumption.ts';
import { checkReplaySize, playRecording } from '../recording.ts';
import { damagedReplay, ReplayBytes } from './bytes.ts';
import { type ModeRules, notPlayed, rulesOfMode } from './modes.ts';

const HEADER = /^\s{0,999}REPLAY_v1RPL_B64_/;
const SIGNATURE = 'RPL1';
const FLAG = { startTime: 1, wideOpening: 8, firstUnknown: 16 };
const TAG = { undo: 0x80, undoMany: 0x81, board: 0x82, extension: 0x83, end: 0x84, longMove: 0x85 };
const EXTENSION = { mode: 1, tiles: 2, largeNewTile: 8 };
const BITS_PER_CELL = 5;

export function isNext(text: string): boolean {
  return HEADER.test(text);
}

/** The game as it stood in the end: undone moves are left out, and mark it assisted. */
export function readNext(mover: Mover, text: string, assume: Assume): GameState {
  const bytes = new ReplayBytes(text.replace(HEADER, '').trim());
  if (bytes.take(SIGNATURE.length) !== SIGNATURE) throw damagedReplay('it lacks its signature');
  const sides = bytes.byte();
  const size = checkReplaySize(sides >> 4, sides & 15, LIMITS.maxSide);
  const dealt = readOpening(bytes, size);
  const { events, hasUndo, rules } = readRecords(bytes, size);
  // A board before the first move is where the game starts.
  const firstMove = events.findIndex((event) => typeof event === 'number');
  const boards = events.splice(0, firstMove < 0 ? events.length : firstMove) as Grid[];
  const fourRate = rules.fourRate ?? countFours(events, assume);
  const opening = boards.at(-1) ?? dealt;
  const state = playRecording(mover, { opening, events, ...rules, fourRate });
  return { ...state, assisted: state.assisted || hasUndo };
}

function countFours(events: readonly (StepCode | Grid)[], assume: Assume): number {
  const moves = events.filter((event) => typeof event === 'number');
  const fours = moves.filter((move) => stepExponent(move) === 2).length;
  const percent = moves.length > 0 ? Math.round((100 * fours) / moves.length) : 10;
  const text = `The replay does not give the share of 4s that its player chose. It is taken as ${percent}%, since ${fours} of its ${moves.length} new tiles are 4s.`;
  assume({ kind: 'counted-fours', percent, fours, moves: moves.length, text });
  return percent / 100;
}

function readOpening(bytes: ReplayBytes, size: Size): Grid {
  const flags = bytes.byte();
  if (flags >= FLAG.firstUnknown) throw notPlayed(`unknown flags (${flags}) in its header`);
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
): { events: (StepCode | Grid)[]; hasUndo: boolean; rules: ModeRules } {
  const events: (StepCode | Grid)[] = [];
  let moves = 0;
  let boardCells = 0;
  let hasUndo = false;
  let rules = rulesOfMode('standard');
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
      const [type, value] = [bytes.number(), bytes.take(bytes.number())];
      if (type === EXTENSION.mode) rules = rulesOfMode(value);
      else checkExtension(type, value, moves + 1);
    } else if (tag !== TAG.end) {
      throw damagedReplay(`after move ${moves}, it has a record of the unknown kind ${tag}`);
    }
    // Each cell of a whole board may become a placed tile.
    checkLength(moves + boardCells);
  }
  return { events, hasUndo, rules };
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

function checkExtension(type: number, value: string, nextMove: number): void {
  if (type === EXTENSION.tiles && value !== 'pow2') throw notPlayed(`${describe(value)} tiles`);
  if (type === EXTENSION.largeNewTile) {
    throw notPlayed(`new tiles larger than 4, the first at move ${nextMove}`);
  }
}
