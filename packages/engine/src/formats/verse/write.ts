import { KibitzError } from '../../board/errors.ts';
import type { GameState } from '../../game/game.ts';
import { isMove, stepCell, stepDirection, stepExponent } from '../../game/step-code.ts';
import type { VerseRecord } from './records.ts';
import { DIGITS, DIRECTION_OF_BITS, MAX_SIDE, OPENING_TILES, RECORD_LENGTH } from './syntax.ts';

/** The moves up to the game's position. Those read from a replay keep their times; others take 0. */
export function writeVerse({ timeline, position, verse }: GameState): string {
  const { grid, score } = timeline.atStep(0);
  const { rows, cols, cells } = grid;
  if (rows > MAX_SIDE || cols > MAX_SIDE) {
    throw cannotHold(`a ${rows}×${cols} board: its largest is ${MAX_SIDE}×${MAX_SIDE}`);
  }
  const opening = [...cells.keys()].filter((cell) => cells[cell] !== 0);
  if (opening.length !== OPENING_TILES || cells.some((exponent) => exponent > 2) || score > 0) {
    throw cannotHold('a game that starts from a position, only one from two opening tiles');
  }
  const write = (direction: number, cell: number, exponent: number): string =>
    writeRecord({ direction, exponent, x: cell % cols, y: Math.floor(cell / cols) });

  const timed = Math.min(verse?.timeline.sharedSteps(timeline) ?? 0, position.stepCount);
  const records = verse
    ? [verse.records.replace(/\s/g, '').slice(0, (OPENING_TILES + timed) * RECORD_LENGTH)]
    : opening.map((cell) => write(0, cell, cells[cell]));
  for (let index = timed; index < position.stepCount; index++) {
    const code = timeline.stepAt(index);
    if (!isMove(code)) throw cannotHold(`the tile placed by hand after move ${index}`);
    records.push(write(stepDirection(code), stepCell(code), stepExponent(code)));
  }
  return `${rows}x${cols}-1_${records.join('')}`;
}

function writeRecord({ direction, exponent, x, y }: VerseRecord): string {
  const low = DIRECTION_OF_BITS.indexOf(direction) | ((exponent - 1) << 2) | (x << 4);
  return DIGITS[0] + DIGITS[y] + DIGITS[low];
}

function cannotHold(what: string): KibitzError {
  return new KibitzError('unrepresentable', `a 2048verse replay cannot hold ${what}`);
}
