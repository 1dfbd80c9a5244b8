import { checkOptions } from '../board/arguments.ts';
import type { Mover } from '../board/mover.ts';
import { ImmutableGame } from '../game/game.ts';
import { newGame } from '../game/new-game.ts';
import type { Game, GameOptions } from '../game/types.ts';
import { readPosition } from './board/position.ts';
import { readText } from './foreign.ts';
import { findLink } from './link.ts';
import { findRecordReader } from './records.ts';

export function readGame(
  mover: Mover,
  input: string | Uint8Array,
  options: GameOptions = {},
): Game {
  checkOptions(options);
  return readText(input, (text) => {
    const readRecord = findRecordReader(text);
    if (readRecord) return new ImmutableGame(readRecord(mover, text));
    const link = findLink(text);
    if (link) return newGame(mover, { ...options, board: undefined, ...link });
    const { board, score = options.score, isOriginal } = readPosition(text);
    return newGame(mover, { ...options, ...(isOriginal && { rules: '2048' }), board, score });
  });
}
