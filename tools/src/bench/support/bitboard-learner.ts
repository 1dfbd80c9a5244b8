// The learner of the engine's `td-learning.js`, with the bitboard in place of a batch.
import { newBitboard } from './bitboard.ts';

interface Played {
  readonly moves: number;
  readonly score: number;
}

export interface Learner {
  /** Plays one game, learning as it goes. */
  learnFromGame(): Played;
  forget(): void;
}

/** Call it once, as `newBitboard` says. */
export function newLearner(): Learner {
  const { xorshift, turnBlocks, topOf, bottomOf, legalMoves, slide, spawn } = newBitboard();
  const RATE = 0.008;
  const TUPLES = 17;
  const weights = new Float32Array(TUPLES << 16);
  const tried = new Uint16Array(TUPLES);
  const last = new Uint16Array(TUPLES);
  /** The game's board, and then an afterstate. */
  const boards = new Int32Array(4);
  const BOARD = 0;
  const AFTERSTATE = 2;

  function findFeatures(at: number, features: Uint16Array): void {
    const top = boards[at];
    const bottom = boards[at + 1];
    const middle = (top >>> 16) | (bottom << 16);
    const left = topOf(turnBlocks(top), turnBlocks(bottom));
    const right = bottomOf(turnBlocks(top), turnBlocks(bottom));
    for (let half = 0; half < 2; half++) {
      features[half] = top >> (16 * half);
      features[2 + half] = bottom >> (16 * half);
      features[4 + half] = left >> (16 * half);
      features[6 + half] = right >> (16 * half);
    }
    for (let x = 0; x < 3; x++) {
      features[8 + x] = squareOf(top >> (4 * x));
      features[11 + x] = squareOf(middle >> (4 * x));
      features[14 + x] = squareOf(bottom >> (4 * x));
    }
  }

  const squareOf = (rows: number): number => (rows & 0xff) | ((rows >> 8) & 0xff00);

  function valueAt(features: Uint16Array): number {
    let sum = 0;
    for (let tuple = 0; tuple < TUPLES; tuple++) sum += weights[(tuple << 16) + features[tuple]];
    return sum;
  }

  function learn(target: number): void {
    const change = RATE * (target - valueAt(last));
    for (let tuple = 0; tuple < TUPLES; tuple++) weights[(tuple << 16) + last[tuple]] += change;
  }

  let bits = 1;

  function addTile(): void {
    bits = xorshift(bits);
    spawn(boards, BOARD, bits);
  }

  function learnFromGame(): Played {
    boards.fill(0);
    addTile();
    addTile();
    let moves = 0;
    let score = 0;
    for (let mask = legalMoves(boards, BOARD); mask !== 0; mask = legalMoves(boards, BOARD)) {
      let best = -Infinity;
      let chosen = 0;
      for (let action = 0; action < 4; action++) {
        if (((mask >> action) & 1) === 0) continue;
        const points = slide(boards, BOARD, AFTERSTATE, action);
        findFeatures(AFTERSTATE, tried);
        const value = points + valueAt(tried);
        if (value <= best) continue;
        best = value;
        chosen = action;
      }
      if (moves++ > 0) learn(best);
      score += slide(boards, BOARD, BOARD, chosen);
      findFeatures(BOARD, last);
      addTile();
    }
    learn(0);
    return { moves, score };
  }

  return { learnFromGame, forget: () => weights.fill(0) };
}
