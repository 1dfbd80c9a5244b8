import { checkOptions, invalidArgument } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { toBoard } from '../board/grid.ts';
import type { Board } from '../board/types.ts';
import { deal } from '../game/new-game.ts';
import { EXPONENTS, FACE_VALUES, type Notation } from './board/notation.ts';
import { readPosition } from './board/position.ts';
import { readText } from './foreign.ts';
import { unlessGameLog } from './game-log.ts';
import { findLink } from './link.ts';
import { findRecordReader } from './records.ts';

export interface ReadOptions {
  /** Whether a typed or printed board's numbers are exponents, as 3 for the tile 8. */
  readonly exponents?: boolean | undefined;
}

export function notationOf(options: ReadOptions): Notation {
  checkOptions(options);
  const { exponents = false } = options;
  if (typeof exponents !== 'boolean')
    throw invalidArgument('exponents', 'true or false', exponents);
  return exponents ? EXPONENTS : FACE_VALUES;
}

/**
 * Reads one position in any known format. `engine.readInput` also says what had to be assumed, and
 * reads a recorded game.
 */
export function readBoard(input: string | Uint8Array, options: ReadOptions = {}): Board {
  // As the callback of `map`, this is given an index in place of options.
  const notation = notationOf(typeof options === 'number' ? {} : options);
  return readText(input, (text) => {
    if (findRecordReader(text)) {
      throw new KibitzError('unreadable', 'this is a recorded game, not a single board');
    }
    return unlessGameLog(text, () => {
      const link = findLink(text);
      return link ? toBoard(deal(link).grid) : readPosition(text, notation, () => {}).board;
    });
  });
}
