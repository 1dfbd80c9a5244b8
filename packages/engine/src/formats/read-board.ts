import { KibitzError } from '../errors.ts';
import type { Board } from '../types.ts';
import { readJsonBoard } from './board/json.ts';
import type { ScoredBoard } from './board/shape.ts';
import { readTextBoard } from './board/text.ts';
import { checkBoardLength, toText } from './decode.ts';
import { findRecordReader } from './records.ts';

/** A title in brackets, such as `[draft]`, is no JSON. */
const JSON_START = /(?<![^\r\n])[^\S\r\n]*(?:\{|\[(?!(?!null)\p{L}))/u;
const TITLE_OR_NOTHING = /^$|\p{L}/u;

/** Reads one position in any known format. A recorded game needs `engine.readGame`. */
export function readBoard(input: string | Uint8Array): Board {
  const text = toText(input);
  if (findRecordReader(text)) {
    throw new KibitzError('unreadable', 'this is a recorded game, not a single board');
  }
  return readPosition(text).board;
}

export function readPosition(text: string): ScoredBoard {
  checkBoardLength(text);
  const start = text.search(JSON_START);
  const isJson = start >= 0 && TITLE_OR_NOTHING.test(text.slice(0, start).trim());
  return isJson ? readJsonBoard(text.slice(start).trim()) : readTextBoard(text);
}
