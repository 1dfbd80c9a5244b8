import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Mover } from '../../board/mover.ts';
import type { GameState } from '../../game/game.ts';
import { checkReplaySize } from '../recording.ts';
import { nameRecord, playReplay, recordCharacters, type VerseRecord } from './records.ts';
import { DIGITS, DIRECTION_OF_BITS, MAX_SIDE, RECORD_LENGTH } from './syntax.ts';

const HEADER = /^\s{0,999}(\d{1,3})x(\d{1,3})-[^_\r\n]{0,200}_/;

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
