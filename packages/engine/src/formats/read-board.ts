import { KibitzError } from '../errors.ts';
import type { Board } from '../types.ts';
import { readJsonBoard } from './board/json.ts';
import type { ScoredBoard } from './board/shape.ts';
import { readTextBoard } from './board/text.ts';
import { checkBoardLength, toText } from './decode.ts';
import { findRecordReader } from './records.ts';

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
  return /^\s*[[{]/.test(text) ? readJsonBoard(text.trim()) : readTextBoard(text);
}
