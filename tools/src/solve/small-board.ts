import { type Board, DIRECTIONS, type Size } from '@kibitz/engine';
import { symmetries } from '@kibitz/engine/internal';
import type { ExactValues } from './positions.ts';

// Perfect play on a board of up to nine cells, by remembering the value of every board that a move
// can leave. It shares no rule with the engine, so that each can be checked against the other.

const MOST_CELLS = 9;
/** A cell's exponent is a digit of the board's key. No tile on nine cells passes 2^10. */
const BASE = 11;
const FIRST_CAPACITY = 2 ** 16;

export class SmallBoardSolver {
  readonly #cells: number;
  readonly #fourRate: number;
  /** By direction: the lines, each as its cells from the wall out. */
  readonly #lines: number[][][];
  /** For each mirror image and turn: what a 2 in each cell adds to the key. */
  readonly #digits: number[][];
  /** A board for each depth of the recursion. */
  readonly #boards: Uint8Array[] = [];
  /** Open addressing. No board that a move leaves has the key 0. */
  #keys = new Uint32Array(FIRST_CAPACITY);
  #values = new Float32Array(FIRST_CAPACITY);
  #known = 0;

  constructor({ rows, cols }: Size, fourRate: number) {
    if (rows * cols > MOST_CELLS) throw new Error(`${rows}×${cols} has over ${MOST_CELLS} cells`);
    this.#cells = rows * cols;
    this.#fourRate = fourRate;
    const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
    const across = upTo(rows).map((y) => upTo(cols).map((x) => y * cols + x));
    const down = upTo(cols).map((x) => upTo(rows).map((y) => y * cols + x));
    const reversed = (lines: number[][]): number[][] => lines.map((line) => line.toReversed());
    this.#lines = [down, reversed(across), reversed(down), across];
    this.#digits = symmetries({ rows, cols }).map((turn) =>
      turn.filter((cell) => cell < 16).map((cell) => BASE ** ((cell >> 2) * cols + (cell & 3))),
    );
  }

  /** Each legal move's expected points to come, its own merges included. */
  pointsAfter(board: Board): ExactValues {
    const cells = Uint8Array.from(board.flat(), (tile) => tile && Math.log2(tile));
    if (cells.reduce((sum, exponent) => sum + (exponent && 2 ** exponent), 0) >= 2 ** BASE) {
      throw new Error('its tiles add up to more than a game on this board can');
    }
    const points = DIRECTIONS.map((name, at) => [name, this.#afterMove(cells, at, 0)] as const);
    return Object.fromEntries(points.filter(([, value]) => value >= 0));
  }

  /** The mean score of perfect play from two tiles, each of which is a 4 with this chance. */
  meanScore(fourRate: number): number {
    const board = new Uint8Array(this.#cells);
    const twoTiles = (): number => this.#overTiles(board, fourRate, () => this.#toMove(board, 0));
    return this.#overTiles(board, fourRate, twoTiles);
  }

  #overTiles(board: Uint8Array, fourRate: number, value: () => number): number {
    let total = 0;
    let empty = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      empty++;
      board[cell] = 1;
      if (fourRate < 1) total += (1 - fourRate) * value();
      board[cell] = 2;
      if (fourRate > 0) total += fourRate * value();
      board[cell] = 0;
    }
    return total / empty;
  }

  #toMove(board: Uint8Array, depth: number): number {
    let best = 0;
    for (let at = 0; at < 4; at++) best = Math.max(best, this.#afterMove(board, at, depth));
    return best;
  }

  /** -1 for a move that changes nothing. */
  #afterMove(board: Uint8Array, direction: number, depth: number): number {
    this.#boards[depth] ??= new Uint8Array(this.#cells);
    const moved = this.#boards[depth];
    const gained = slide(board, moved, this.#lines[direction]);
    if (gained < 0) return -1;

    let key = Number.POSITIVE_INFINITY;
    for (const digits of this.#digits) {
      let turned = 0;
      for (let cell = 0; cell < moved.length; cell++) turned += moved[cell] * digits[cell];
      key = Math.min(key, turned);
    }
    const slot = this.#slotOf(key);
    if (this.#keys[slot] === key) return gained + this.#values[slot];
    const value = this.#overTiles(moved, this.#fourRate, () => this.#toMove(moved, depth + 1));
    this.#remember(key, value);
    return gained + Math.fround(value);
  }

  #slotOf(key: number): number {
    const keys = this.#keys;
    let slot = Math.imul(key, 0x9e3779b1) >>> (Math.clz32(keys.length) + 1);
    while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
    return slot;
  }

  #remember(key: number, value: number): void {
    if (++this.#known > this.#keys.length * 0.7) {
      const [keys, values] = [this.#keys, this.#values];
      this.#keys = new Uint32Array(keys.length * 2);
      this.#values = new Float32Array(keys.length * 2);
      for (let at = 0; at < keys.length; at++) if (keys[at]) this.#store(keys[at], values[at]);
    }
    this.#store(key, value);
  }

  #store(key: number, value: number): void {
    const slot = this.#slotOf(key);
    this.#keys[slot] = key;
    this.#values[slot] = value;
  }
}

/** Gives the points gained, or -1 if nothing moves. */
function slide(board: Uint8Array, moved: Uint8Array, lines: readonly number[][]): number {
  let gained = 0;
  let hasChanged = false;
  for (const line of lines) {
    let filled = 0;
    let mergeable = 0;
    for (const cell of line) {
      const tile = board[cell];
      moved[cell] = 0;
      if (tile === 0) continue;
      if (tile === mergeable) {
        moved[line[filled - 1]]++;
        gained += 2 << tile;
        mergeable = 0;
      } else {
        hasChanged ||= line[filled] !== cell;
        moved[line[filled++]] = tile;
        mergeable = tile;
      }
    }
  }
  return hasChanged || gained > 0 ? gained : -1;
}
