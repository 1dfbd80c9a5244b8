import { exponentOf } from '../../board/grid.ts';
import { LIMITS } from '../../board/limits.ts';
import { moveCode, placementCode, type StepCode } from '../../game/step-code.ts';
import { checkLength } from '../../game/timeline.ts';
import type { JournalHead } from './checksum.ts';
import { MARK, MOVE_LETTERS } from './syntax.ts';

const MAX_CELLS = LIMITS.maxSide * LIMITS.maxSide;
const ZERO = '0'.charCodeAt(0);
const LETTER_OF_CODE = Int8Array.from({ length: 128 }, (_, code) =>
  MOVE_LETTERS.indexOf(String.fromCharCode(code)),
);

/** Folds a journal's entries into one list of steps, so that the game is replayed only once. */
export class Entries implements JournalHead {
  cursor = 0;
  length = 0;
  assisted = false;
  playedOn = false;
  complete = false;
  /** How many steps the part that was written whole had. */
  firstSteps = 0;
  /** Hears of each step as it is recorded, and of its place in the game. */
  onStep: ((code: StepCode, place: number) => void) | undefined;
  #steps = new Uint16Array(1024);
  #line = '';
  #at = 0;

  get lastStep(): StepCode {
    return this.cursor > 0 ? this.#steps[this.cursor - 1] : 0;
  }

  get steps(): Uint16Array {
    return this.#steps.subarray(0, this.length);
  }

  /** Applies a line's entries. False if one of them makes no sense. */
  read(line: string): boolean {
    this.#line = line;
    this.#at = 0;
    while (this.#at < line.length) if (!this.#readEntry(line.charCodeAt(this.#at++))) return false;
    return true;
  }

  #readEntry(mark: number): boolean {
    const letter = LETTER_OF_CODE[mark];
    if (letter >= 0) return this.#readMove(letter);
    switch (String.fromCharCode(mark)) {
      case MARK.assisted:
        this.assisted = true;
        return true;
      case MARK.playedOn:
        this.playedOn = true;
        return true;
      case MARK.complete:
        this.complete = true;
        this.firstSteps = this.length;
        return true;
      case MARK.startOver:
        [this.cursor, this.length, this.assisted, this.playedOn] = [0, 0, false, false];
        return true;
      case MARK.back:
        return this.#seek(-this.#readNumber());
      case MARK.forward:
        return this.#seek(this.#readNumber());
      case MARK.place:
        return this.#readPlacement();
      default:
        return false;
    }
  }

  #readMove(letter: number): boolean {
    const index = this.#readNumber();
    return index < MAX_CELLS && this.#add(moveCode(letter >> 1, index, 1 + (letter & 1)));
  }

  #readPlacement(): boolean {
    const index = this.#readNumber();
    const exponent = this.#line[this.#at++] === '=' ? exponentOf(this.#readNumber()) : undefined;
    return exponent !== undefined && index < MAX_CELLS && this.#add(placementCode(index, exponent));
  }

  /** NaN where there is no digit, which fails every check of range. */
  #readNumber(): number {
    const start = this.#at;
    let value = 0;
    for (; this.#at < this.#line.length; this.#at++) {
      const digit = this.#line.charCodeAt(this.#at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    return this.#at > start ? value : Number.NaN;
  }

  #seek(distance: number): boolean {
    this.cursor += distance;
    return this.cursor >= 0 && this.cursor <= this.length;
  }

  #add(code: StepCode): true {
    checkLength(this.cursor + 1);
    if (this.cursor === this.#steps.length) {
      const grown = new Uint16Array(this.cursor * 2);
      grown.set(this.#steps);
      this.#steps = grown;
    }
    this.onStep?.(code, this.cursor);
    this.#steps[this.cursor++] = code;
    this.length = this.cursor;
    return true;
  }
}
