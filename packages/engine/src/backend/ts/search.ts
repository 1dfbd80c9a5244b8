import type { Region } from '../core.ts';
import { heuristicScore } from './heuristic.ts';
import { limits, mustStop, setLimits } from './limits.ts';
import { logistic } from './logistic.ts';
import { networkScore, setNetwork } from './network.ts';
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
  learned: false,
  fourRate: 0.5,
  twoCost: 0,
  fourCost: 0,
  halfDangerScore: 0.5,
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

/**
 * Searches with the heuristic, and gives the danger that it sees in ROOT. A score of `margin` above
 * the root's is half a loss.
 */
export function useHeuristic(margin: number): number {
  settings.learned = false;
  const score = heuristicScore(ROOT);
  settings.halfDangerScore = score + margin;
  return dangerOf(score);
}

export function useNetwork(network: Region): void {
  settings.learned = true;
  setNetwork(network);
}

/** Starts a search, with no limits. */
export function begin(): void {
  work.nodes = 0;
  work.depth = 0;
  setLimits(Infinity, Infinity);
  forgetAll();
}

/** The danger after a move from ROOT, or -1 if the move is blocked. */
export function rateMove(direction: number, effort: number): number {
  return slide(ROOT, FRAMES, direction) ? rateTiles(FRAMES, effort, 1) : -1;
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

function dangerOf(score: number): number {
  return settings.learned ? logistic(score) : score / (score + settings.halfDangerScore);
}

function listEmptyCells(board: number, list: number): number {
  const { cols, stride, boardBytes } = shape;
  let count = 0;
  for (let row = 0; row < boardBytes; row += stride) {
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
  const danger = (twos * (1 - fourRate) + fours * fourRate) / samples;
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
  if (legal === 0) return 1;

  let lowest = Infinity;
  for (let move = 0; move < legal; move++) {
    const moved = frame + move * BOARD_BYTES;
    const score = settings.learned ? networkScore(moved) : heuristicScore(moved);
    SCORES[scores + move] = score;
    if (score < lowest) lowest = score;
  }
  if (effort + lowest * settings.effortPerScore <= 0 || moves + 1 === MAX_DEPTH) {
    return dangerOf(lowest);
  }

  // Best-looking move first. Another is searched only while it still looks like a rival.
  let least = 1;
  for (let tried = 0; tried < legal; tried++) {
    let next = 0;
    for (let move = 1; move < legal; move++) {
      if (SCORES[scores + move] < SCORES[scores + next]) next = move;
    }
    const looks = dangerOf(SCORES[scores + next]);
    if (least < 1 && looks > least * settings.rivalRatio) break;
    SCORES[scores + next] = Infinity;
    least = Math.min(least, rateTiles(frame + next * BOARD_BYTES, effort, moves + 1));
  }
  return least;
}
