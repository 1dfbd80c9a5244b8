import { KibitzError } from '../../board/errors.ts';
import type { Grid } from '../../board/grid.ts';
import { withTile } from '../../board/grid.ts';
import { LIMITS } from '../../board/limits.ts';
import type { Mover } from '../../board/mover.ts';
import type { Size } from '../../board/types.ts';
import type { GameState } from '../../game/game.ts';
import { moveCode, type StepCode } from '../../game/step-code.ts';
import { checkLength } from '../../game/timeline.ts';
import { playRecording } from '../recording.ts';
import { OPENING_TILES } from './syntax.ts';

export interface VerseRecord {
  /** An index into `DIRECTIONS`. */
  readonly direction: number;
  readonly exponent: number;
  readonly x: number;
  readonly y: number;
}

/** What both versions of the format come down to. */
export interface Replay {
  readonly size: Size;
  readonly count: number;
  recordAt(index: number): VerseRecord;
}

/** The character codes of a replay's records, without the `ignored` ones. */
export function recordCharacters(text: string, ignored: RegExp, perRecord: number): Uint16Array {
  const skip = Uint8Array.from({ length: 128 }, (_, code) =>
    Number(ignored.test(String.fromCharCode(code))),
  );
  // One record past the limit is enough to refuse the rest unread.
  const kept = new Uint16Array(
    Math.min(text.length, (OPENING_TILES + LIMITS.maxMoves + 1) * perRecord),
  );
  let length = 0;
  for (let at = 0; at < text.length && length < kept.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= skip.length || skip[code] === 0) kept[length++] = code;
  }
  checkLength(length / perRecord - OPENING_TILES);
  return kept.subarray(0, length);
}

export function playReplay(mover: Mover, replay: Replay): GameState {
  if (replay.count < OPENING_TILES) {
    throw new KibitzError('unreadable', 'the replay ends before its two opening tiles');
  }
  return playRecording(mover, { opening: openingGrid(replay), events: steps(replay) });
}

/** Names a record as a player counts: the opening tiles, then the moves from 1. */
export function nameRecord(index: number): string {
  return index < OPENING_TILES ? `opening tile ${index + 1}` : `move ${index + 1 - OPENING_TILES}`;
}

function openingGrid(replay: Replay): Grid {
  const { rows, cols } = replay.size;
  let grid: Grid = { rows, cols, cells: new Uint8Array(rows * cols) };
  for (let index = 0; index < OPENING_TILES; index++) {
    const record = replay.recordAt(index);
    const cell = cellOf(record, replay.size, index);
    if (grid.cells[cell] !== 0) throw impossible(index, 'its cell is taken');
    grid = withTile(grid, cell, record.exponent);
  }
  return grid;
}

function* steps(replay: Replay): Iterable<StepCode> {
  for (let index = OPENING_TILES; index < replay.count; index++) {
    const record = replay.recordAt(index);
    yield moveCode(record.direction, cellOf(record, replay.size, index), record.exponent);
  }
}

function cellOf({ x, y, exponent }: VerseRecord, { rows, cols }: Size, index: number): number {
  if (exponent > 2) throw impossible(index, 'the new tile is neither a 2 nor a 4');
  if (x < cols && y < rows) return y * cols + x;
  throw impossible(index, `the new tile's cell (row ${y + 1}, column ${x + 1}) is off the board`);
}

function impossible(index: number, cause: string): KibitzError {
  return new KibitzError('illegal-move', `${nameRecord(index)} is impossible: ${cause}`);
}
