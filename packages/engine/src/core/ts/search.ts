import {
  dangerOf,
  forgetSettled,
  judgeLateFrom,
  judgeTidiness,
  lossDanger,
  scoreOf,
  settledDanger,
  settling,
  urgencyOf,
} from './evaluation.ts';
import { BUILT } from './formation.ts';
import { tableFailure } from './late.ts';
import { limits, mustStop, setLimits } from './limits.ts';
import { handicapOf } from './network.ts';
import { BOARD_BYTES, cells, FRAMES, MAX_DEPTH, MAX_SIDE, ROOT, shape } from './shape.ts';
import { slide, slideAll } from './slide.ts';
import { forgetAll, hash, hashed, recall, remember } from './transpositions.ts';

// Expectimax over danger, which runs from 0 to 1, the end of the game. Effort stands in for depth:
// each new tile on a line uses some up, and an unlikely tile uses more.

const MAX_CELLS = MAX_SIDE * MAX_SIDE;
const SCORES = new Float64Array(MAX_DEPTH * 4);
const EMPTY_CELLS = new Uint8Array(MAX_DEPTH * MAX_CELLS);

/** By the number of empty cells: the effort that a new tile uses, and the cells to try. */
export const CELL_COSTS = new Int32Array(MAX_CELLS + 1);
export const SAMPLES = new Int32Array(MAX_CELLS + 1);

export const work = { nodes: 0, depth: 0 };

const settings = {
  fourRate: 0.5,
  twoCost: 0,
  fourCost: 0,
  pace: 0.5,
  effortPerScore: 0.5,
  rivalRatio: 0.5,
};

export function setTiles(share: number, costOfTwo: number, costOfFour: number): void {
  settings.fourRate = share;
  settings.twoCost = costOfTwo;
  settings.fourCost = costOfFour;
}

export function setPruning(perScore: number, ratio: number): void {
  settings.effortPerScore = perScore;
  settings.rivalRatio = ratio;
}

/** Each move takes this share of the way to a danger of a half: a win is better soon, a loss late. */
export function setPace(share: number): void {
  settings.pace = share;
}

export function useHeuristic(margin: number): number {
  return judgeTidiness(ROOT, margin);
}

export function judgeLate(): void {
  judgeLateFrom(ROOT);
}

/** The endgame network's handicap for the large tiles of ROOT. */
export function handicap(): number {
  return handicapOf(ROOT);
}

/** Starts a search, with no limits, pace, goal, book or table. */
export function begin(bits: number): void {
  work.nodes = 0;
  work.depth = 0;
  settings.pace = 0;
  setLimits(Infinity, Infinity);
  forgetSettled();
  forgetAll(bits);
}

/** The danger after a move from ROOT, or -1 if the move is blocked. */
export function rateMove(direction: number, effort: number): number {
  if (!slide(ROOT, FRAMES, direction)) return -1;
  const settled = settledDanger(FRAMES);
  if (settled < 0) return rateTiles(FRAMES, effort, 1);
  work.nodes++;
  work.depth = Math.max(work.depth, 1);
  return settled;
}

/** The table's exact chance of failing after a move from ROOT, or -1. */
export function failureAfter(direction: number): number {
  if (!slide(ROOT, FRAMES, direction)) return -1;
  const failure = tableFailure(FRAMES);
  return failure === BUILT ? 0 : failure;
}

/** The danger after the best answer to a tile that lands on ROOT, at this offset. */
export function rateLanding(cell: number, exponent: number, effort: number): number {
  return rateTile(ROOT, cell, exponent, effort, 1);
}

/** The tile that leaves ROOT in the most danger, as its offset * 4 + its exponent. */
export function worstTile(effort: number): number {
  const { fourRate } = settings;
  const empty = listEmptyCells(ROOT, 0);
  hash(ROOT);
  const start = hashed.slot;
  let worst = 0;
  let worstDanger = -1;
  for (let sample = 0; sample < SAMPLES[empty]; sample++) {
    const cell = sampleCell(0, empty, SAMPLES[empty], sample, start);
    for (let exponent = fourRate < 1 ? 1 : 2; exponent <= (fourRate > 0 ? 2 : 1); exponent++) {
      const danger = rateTile(ROOT, cell, exponent, effort - CELL_COSTS[empty], 1);
      if (danger > worstDanger) {
        worstDanger = danger;
        worst = cell * 4 + exponent;
      }
    }
  }
  return worst;
}

function listEmptyCells(board: number, list: number): number {
  const { rows, cols, stride } = shape;
  let count = 0;
  for (let row = 0; row < rows * stride; row += stride) {
    for (let cell = row; cell < row + cols; cell++) {
      if (cells[board + cell] === 0) EMPTY_CELLS[list + count++] = cell;
    }
  }
  return count;
}

/** Where there are too many cells to try, those tried are spread evenly from a hashed start. */
function sampleCell(
  list: number,
  empty: number,
  samples: number,
  sample: number,
  start: number,
): number {
  const index = samples === empty ? sample : (start + (((sample * empty) / samples) | 0)) % empty;
  return EMPTY_CELLS[list + index];
}

/** The mean danger over the tiles that can follow a move. */
function rateTiles(board: number, effort: number, moves: number): number {
  hash(board);
  const { slot, check } = hashed;
  const known = recall(slot, check, effort);
  if (known >= 0) return known;

  const { fourRate, twoCost, fourCost } = settings;
  const list = (moves - 1) * MAX_CELLS;
  const empty = listEmptyCells(board, list);
  const samples = SAMPLES[empty];
  const effortLeft = effort - CELL_COSTS[empty];
  let twos = 0;
  let fours = 0;
  for (let sample = 0; sample < samples; sample++) {
    const cell = sampleCell(list, empty, samples, sample, slot);
    if (fourRate < 1) twos += rateTile(board, cell, 1, effortLeft - twoCost, moves);
    if (fourRate > 0) fours += rateTile(board, cell, 2, effortLeft - fourCost, moves);
  }
  const mean = (twos * (1 - fourRate) + fours * fourRate) / samples;
  const danger = mean + (0.5 - mean) * settings.pace;
  remember(slot, check, effort, danger);
  return danger;
}

/** The danger after the best answer to one new tile. It means nothing once the search has stopped. */
function rateTile(
  board: number,
  cell: number,
  exponent: number,
  effort: number,
  moves: number,
): number {
  if (work.nodes > limits.checkAt && mustStop(work.nodes)) return 1;
  const frame = FRAMES + moves * 4 * BOARD_BYTES;
  const scores = moves * 4;
  const legal = slideAll(board, cell, exponent, frame);
  work.nodes += legal + 1;
  work.depth = Math.max(work.depth, moves + 1);
  if (legal === 0) return lossDanger(board, exponent);

  let least = 1;
  let lowest = Infinity;
  let open = legal;
  for (let move = 0; move < legal; move++) {
    const moved = frame + move * BOARD_BYTES;
    const settled = settling.isPossible ? settledDanger(moved) : -1;
    const score = settled < 0 ? scoreOf(moved) : Infinity;
    SCORES[scores + move] = score;
    if (score < lowest) lowest = score;
    if (settled < 0) continue;
    open--;
    if (settled < least) least = settled;
  }
  if (open === 0) return least;
  // A line earns effort as its danger rises, up to even odds.
  const urgency = urgencyOf(lowest);
  const earned = urgency < 0 ? urgency * settings.effortPerScore : 0;
  if (effort + earned <= 0 || moves + 1 === MAX_DEPTH) {
    return Math.min(dangerOf(lowest), least);
  }

  // Best-looking move first. Another is searched only while it still looks like a rival.
  for (; open > 0; open--) {
    let next = 0;
    for (let move = 1; move < legal; move++) {
      if (SCORES[scores + move] < SCORES[scores + next]) next = move;
    }
    if (least < 1 && dangerOf(SCORES[scores + next]) > least * settings.rivalRatio) break;
    SCORES[scores + next] = Infinity;
    least = Math.min(least, rateTiles(frame + next * BOARD_BYTES, effort, moves + 1));
  }
  return least;
}
