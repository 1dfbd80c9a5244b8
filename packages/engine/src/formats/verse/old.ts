import { describe } from '../../board/arguments.ts';
import { KibitzError } from '../../board/errors.ts';
import type { Mover } from '../../board/mover.ts';
import type { GameState } from '../../game/game.ts';
import { checkReplaySize } from '../recording.ts';
import { nameRecord, playReplay, recordCharacters, type VerseRecord } from './records.ts';

const HEADER = /^(\s{0,999}replay)([:_]?)(?:(\d)x(\d))?/;
/** A record has two bits for each coordinate. */
const MAX_SIDE = 4;
const ASCII_CODES = 95;
const HIGH_CODES = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá';
/** So many legal moves in a row are no accident. */
const CONVINCING_MOVES = 16;

export function isOldVerse(text: string): boolean {
  return HEADER.test(text);
}

export function readOldVerse(mover: Mover, text: string): GameState {
  const [header, word, separator, rows = '4', cols = '4'] = HEADER.exec(text) as RegExpExecArray;
  const size = checkReplaySize(Number(rows), Number(cols), MAX_SIDE);
  const end = endOfLastLine(text);
  const playFrom = (start: number): GameState | KibitzError => {
    try {
      const body = recordCharacters(text.slice(start, end), /[\r\n]/, 1);
      const recordAt = (index: number): VerseRecord =>
        readRecord(String.fromCharCode(body[index]), index);
      return playReplay(mover, { size, count: body.length, recordAt });
    } catch (error) {
      if (error instanceof KibitzError) return error;
      throw error;
    }
  };

  const result = playFrom(header.length);
  if (!(result instanceof KibitzError)) return result;
  if (result.code !== 'illegal-move') throw result;
  if (separator && header === word + separator) {
    // `:` and `_` are also records, so what looked like the separator may be the first tile.
    const other = playFrom(word.length);
    if (!(other instanceof KibitzError) && other.position.moveCount >= CONVINCING_MOVES)
      return other;
  }
  if (text[end - 1] !== ' ') throw result;
  throw new KibitzError(result.code, `${result.message} (the space at the end counts as a move)`);
}

/** A space is a record, so those that end the last line stay. Only blank lines after it go. */
function endOfLastLine(text: string): number {
  const visible = text.trimEnd().length;
  return visible + text.slice(visible).search(/[\r\n]|$/);
}

function readRecord(char: string, index: number): VerseRecord {
  const code = codeOf(char);
  if (code === undefined) {
    const message = `the replay's ${nameRecord(index)} is the stray character ${describe(char)}`;
    throw new KibitzError('unreadable', message);
  }
  return { direction: code >> 5, exponent: code & 16 ? 2 : 1, x: (code >> 2) & 3, y: code & 3 };
}

function codeOf(char: string): number | undefined {
  if (char >= ' ' && char <= '~') return char.charCodeAt(0) - 32;
  // Windows writes ƒ as the byte 0x83, which strict Latin-1 reads as a control character.
  const high = HIGH_CODES.indexOf(char === '\x83' ? 'ƒ' : char);
  return high < 0 ? undefined : ASCII_CODES + high;
}
