import { checkOptions } from '../arguments.ts';
import type { Mover } from '../backend/backend.ts';
import { ImmutableGame } from '../game/game.ts';
import { newGame } from '../game/new-game.ts';
import type { Game, GameOptions } from '../game/types.ts';
import { toText } from './decode.ts';
import { readPosition } from './read-board.ts';
import { findRecordReader } from './records.ts';

export function readGame(
  mover: Mover,
  input: string | Uint8Array,
  options: GameOptions = {},
): Game {
  checkOptions(options);
  const text = toText(input);
  const readRecord = findRecordReader(text);
  if (readRecord) return new ImmutableGame(readRecord(mover, text));
  const { board, score = options.score } = readPosition(text);
  return newGame(mover, { ...options, board, score });
}
