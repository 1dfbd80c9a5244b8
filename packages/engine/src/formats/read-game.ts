import { checkOptions } from '../board/arguments.ts';
import type { Mover } from '../board/mover.ts';
import { ImmutableGame } from '../game/game.ts';
import { newGame } from '../game/new-game.ts';
import type { Game, GameOptions } from '../game/types.ts';
import { readPosition } from './board/position.ts';
import { readText } from './foreign.ts';
import { unlessGameLog } from './game-log.ts';
import { findLink } from './link.ts';
import { findRecordReader } from './records.ts';

/** A game that was read, and what its reader should be told. */
export interface Reading {
  readonly game: Game;
  /** Whether the input was a board alone, with no rules of its own. */
  readonly isBare: boolean;
  /** Sentences that say what had to be taken for granted, or was left out. */
  readonly assumptions: readonly string[];
}

export function readInput(
  mover: Mover,
  input: string | Uint8Array,
  options: GameOptions = {},
): Reading {
  checkOptions(options);
  const assumptions: string[] = [];
  const assume = (assumption: string): void => void assumptions.push(assumption);
  const reading = (game: Game, isBare = false): Reading => ({ game, isBare, assumptions });
  return readText(input, (text) => {
    const readRecord = findRecordReader(text);
    if (readRecord) return reading(new ImmutableGame(readRecord(mover, text, assume)));
    return unlessGameLog(text, () => {
      const link = findLink(text);
      if (link) return reading(newGame(mover, { ...options, board: undefined, ...link }));
      const { board, score = options.score, isOriginal } = readPosition(text, assume);
      const rules = isOriginal ? '2048' : options.rules;
      return reading(newGame(mover, { ...options, rules, board, score }), !isOriginal);
    });
  });
}
