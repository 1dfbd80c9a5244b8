import { describe } from '../../arguments.ts';
import type { Mover } from '../../backend/backend.ts';
import { KibitzError } from '../../errors.ts';
import type { GameState } from '../../game/game.ts';
import { isMove, stepCell, stepDirection, stepExponent } from '../../game/step-code.ts';
import { checkReplaySize } from '../recording.ts';
import {
  nameRecord,
  OPENING_TILES,
  playReplay,
  recordCharacters,
  type VerseRecord,
} from './records.ts';

const HEADER = /^\s{0,999}(\d{1,3})x(\d{1,3})-[^_\r\n]{0,200}_/;
const MAX_SIDE = 8;
const RECORD_LENGTH = 3;
const DIGITS =
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾';
/** The index into `DIRECTIONS` of the format's up, down, left and right. */
const DIRECTION_OF_BITS = [0, 2, 3, 1];

export function isVerse(text: string): boolean {
  return HEADER.test(text);
}

export function readVerse(mover: Mover, text: string): GameState {
  const [header, rows, cols] = HEADER.exec(text) as RegExpExecArray;
  const size = checkReplaySize(Number(rows), Number(cols), MAX_SIDE);
  const body = recordCharacters(text.slice(header.length), /\s/, RECORD_LENGTH);
  const count = Math.ceil(body.length / RECORD_LENGTH);
  const state = playReplay(mover, { size, count, recordAt: (index) => readRecord(body, index) });
  return { ...state, verse: { timeline: state.timeline, records: text.slice(header.length) } };
}

/** The moves up to the game's position. Those read from a replay keep their times; others take 0. */
export function writeVerse({ timeline, position, verse }: GameState): string {
  const { grid, score } = timeline.atStep(0);
  const { rows, cols, cells } = grid;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw cannotHold(`a ${rows}×${cols} board: its largest is ${MAX_SIDE}×${MAX_SIDE}`);
  }
  const opening = [...cells.keys()].filter((cell) => cells[cell] !== 0);
  if (opening.length !== OPENING_TILES || cells.some((exponent) => exponent > 2) || score > 0) {
    throw cannotHold('a game that starts from a position, only one from two opening tiles');
  }
  const write = (direction: number, cell: number, exponent: number): string =>
    writeRecord({ direction, exponent, x: cell % cols, y: Math.floor(cell / cols) });

  const timed = Math.min(verse?.timeline.sharedSteps(timeline) ?? 0, position.stepCount);
  const records = verse
    ? [verse.records.replace(/\s/g, '').slice(0, (OPENING_TILES + timed) * RECORD_LENGTH)]
    : opening.map((cell) => write(0, cell, cells[cell]));
  for (let index = timed; index < position.stepCount; index++) {
    const code = timeline.stepAt(index);
    if (!isMove(code)) throw cannotHold(`the tile placed by hand after move ${index}`);
    records.push(write(stepDirection(code), stepCell(code), stepExponent(code)));
  }
  return `${rows}x${cols}-1_${records.join('')}`;
}

function readRecord(body: Uint16Array, index: number): VerseRecord {
  let bits = 0;
  for (let at = index * RECORD_LENGTH; at < (index + 1) * RECORD_LENGTH; at++) {
    const char = String.fromCharCode(body[at]);
    const digit = DIGITS.indexOf(char);
    if (digit < 0) {
      const fault = at < body.length ? `has the stray character ${describe(char)}` : 'is cut short';
      throw new KibitzError('unreadable', `the replay's ${nameRecord(index)} ${fault}`);
    }
    bits = (bits << 7) | digit;
  }
  const direction = DIRECTION_OF_BITS[bits & 3];
  return { direction, exponent: 1 + ((bits >> 2) & 3), x: (bits >> 4) & 7, y: (bits >> 7) & 7 };
}

function writeRecord({ direction, exponent, x, y }: VerseRecord): string {
  const low = DIRECTION_OF_BITS.indexOf(direction) | ((exponent - 1) << 2) | (x << 4);
  return DIGITS[0] + DIGITS[y] + DIGITS[low];
}

function cannotHold(what: string): KibitzError {
  return new KibitzError('unrepresentable', `a 2048verse replay cannot hold ${what}`);
}
