import { KibitzError } from '../board/errors.ts';
import { toBoard } from '../board/grid.ts';
import type { Board } from '../board/types.ts';
import { deal } from '../game/new-game.ts';
import { readPosition } from './board/position.ts';
import { readText } from './foreign.ts';
import { unlessGameLog } from './game-log.ts';
import { findLink } from './link.ts';
import { findRecordReader } from './records.ts';

/** Reads one position in any known format. A recorded game needs `engine.readGame`. */
export function readBoard(input: string | Uint8Array): Board {
  return readText(input, (text) => {
    if (findRecordReader(text)) {
      throw new KibitzError('unreadable', 'this is a recorded game, not a single board');
    }
    return unlessGameLog(text, () => {
      const link = findLink(text);
      return link ? toBoard(deal(link).grid) : readPosition(text).board;
    });
  });
}
