import { KibitzError } from '../board/errors.ts';
import { ReadError } from './refusal.ts';

const SAMPLE_LENGTH = 16_384;
/** So many moves or boards are no slip in one board. */
const FEWEST_TURNS = 4;
/** The numbers in a 4×4 board, which are more than any row has. */
const FLAT_BOARD = 16;
const DIRECTION = /\b(?:up|down|left|right)\b/gi;
/** A heading in a table's first line, or a JSON key whose value is no mere count. */
const MOVE_FIELD =
  /^(?:[^\r\n{]*[,;\t])?"?(?:move|action|direction)s?"?[,;\t\r\n]|"(?:moves|actions|history|turns|steps)"\s*:\s*["[]/i;
/** The end of a list of rows. */
const BOARD_END = /\d\s*\]\s*\]/g;
const NUMBER = /\d+/g;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function isGameLog(text: string): boolean {
  const flatBoards = text.split(/[\r\n\]]/).filter((run) => count(run, NUMBER) >= FLAT_BOARD);
  const turns = Math.max(count(text, DIRECTION), count(text, BOARD_END), flatBoards.length);
  return count(text, NUMBER) > 0 && (turns >= FEWEST_TURNS || MOVE_FIELD.test(text));
}

/** Reads a position. Where that fails on what looks like a log of a whole game, it says so. */
export function unlessGameLog<Result>(text: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const isRefusal = error instanceof KibitzError && error.code !== 'invalid-argument';
    if (!isRefusal || !isGameLog(text.slice(0, SAMPLE_LENGTH))) throw error;
    const message =
      'this looks like a whole game, in a format that Kibitz does not know; give one of its boards, or a game from Kibitz, 2048verse, 2048next or andstatus';
    throw new ReadError('unreadable', message, { kind: 'game-log' }, { cause: error });
  }
}
