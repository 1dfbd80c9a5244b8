import type { Mover } from '../board/mover.ts';
import { ImmutableGame } from '../game/game.ts';
import { newGame } from '../game/new-game.ts';
import type { Game, GameOptions } from '../game/types.ts';
import type { Assumption } from './assumption.ts';
import { readPosition } from './board/position.ts';
import { readText } from './foreign.ts';
import { unlessGameLog } from './game-log.ts';
import { findLink } from './link.ts';
import { notationOf, type ReadOptions } from './read-board.ts';
import { findRecordReader } from './records.ts';

/** A game that was read, and what its reader should be told. */
export interface Reading {
  readonly game: Game;
  /** Whether the input was a board alone, with no rules of its own. */
  readonly isBare: boolean;
  /** What had to be taken for granted, or was left out. */
  readonly assumed: readonly Assumption[];
  /** The same as sentences. */
  readonly assumptions: readonly string[];
}

export function readInput(
  mover: Mover,
  input: string | Uint8Array,
  options: GameOptions & ReadOptions = {},
): Reading {
  const notation = notationOf(options);
  const assumed: Assumption[] = [];
  const assume = (assumption: Assumption): void => void assumed.push(assumption);
  const reading = (game: Game, isBare = false): Reading => ({
    game,
    isBare,
    assumed,
    assumptions: assumed.map(({ text }) => text),
  });
  return readText(input, (text) => {
    const readRecord = findRecordReader(text);
    if (readRecord) return reading(new ImmutableGame(readRecord(mover, text, assume)));
    return unlessGameLog(text, () => {
      const link = findLink(text);
      link?.assumed?.forEach(assume);
      if (link) return reading(newGame(mover, { ...options, board: undefined, ...link }));
      const { board, score = options.score, isOriginal } = readPosition(text, notation, assume);
      const rules = isOriginal ? '2048' : options.rules;
      return reading(newGame(mover, { ...options, rules, board, score }), !isOriginal);
    });
  });
}
