import {
  canSettle,
  dangerOf,
  forgetSettled,
  judgeLateFrom,
  judgeTidiness,
  lossDanger,
  scoreOf,
  settledDanger,
  urgencyOf,
} from './evaluation';
import { BUILT } from './formation';
import { tableFailure } from './late';
import { checkAt, mustStop, setLimits } from './limits';
import { reserve } from './memory';
import { handicapOf } from './network';
import { BOARD_BYTES, boardBytes, cellLanes, emptyLanes, MAX_SIDE } from './shape';
import { slide, slideAll } from './slide';
import { check, forgetAll, hash, recall, remember, slot } from './transpositions';

// Expectimax over danger, which runs from 0 to 1, the end of the game. Effort stands in for depth:
// each new tile on a line uses some up, and an unlikely tile uses more.

const MAX_DEPTH = 40;
const MAX_CELLS = MAX_SIDE * MAX_SIDE;
/** A frame a move: the four boards that it can lead to, their scores, and a list of cells. */
const SCORES = 4 * BOARD_BYTES;
const CELLS = SCORES + 4 * 8;
const FRAME_BYTES = 1024;
const FRAMES = reserve(MAX_DEPTH * FRAME_BYTES);

export const ROOT = reserve(BOARD_BYTES);
/** By the number of empty cells: the effort that a new tile uses, and the cells to try. */
export const CELL_COSTS = reserve((MAX_CELLS + 1) * 4);
export const SAMPLES = reserve((MAX_CELLS + 1) * 4);

export let nodes: f64 = 0;
export let depth = 0;

let fourRate: f64 = 0;
let twoCost = 0;
let fourCost = 0;
let pace: f64 = 0;
let effortPerScore: f64 = 0;
let rivalRatio: f64 = 0;

export function setTiles(share: f64, costOfTwo: i32, costOfFour: i32): void {
  fourRate = share;
  twoCost = costOfTwo;
  fourCost = costOfFour;
}

export function setPruning(perScore: f64, ratio: f64): void {
  effortPerScore = perScore;
  rivalRatio = ratio;
}

/** Each move takes this share of the way to a danger of a half: a win is better soon, a loss late. */
export function setPace(share: f64): void {
  pace = share;
}

export function useHeuristic(margin: f64): f64 {
  return judgeTidiness(ROOT, margin);
}

export function judgeLate(): void {
  judgeLateFrom(ROOT);
}

/** The endgame network's handicap for the large tiles of ROOT. */
export function handicap(): f64 {
  return handicapOf(v128.load(ROOT));
}

/** Starts a search, with no limits, pace, goal, book or table. */
export function begin(bits: i32): void {
  nodes = 0;
  depth = 0;
  pace = 0;
  setLimits(Infinity, Infinity);
  forgetSettled();
  forgetAll(bits);
}

/** The danger after a move from ROOT, or -1 if the move is blocked. */
export function rateMove(direction: i32, effort: i32): f64 {
  if (!slide(ROOT, FRAMES, direction)) return -1;
  const settled = settledDanger(FRAMES);
  if (settled < 0) return rateTiles(FRAMES, effort, 1);
  nodes++;
  depth = max(depth, 1);
  return settled;
}

/** The table's exact chance of failing after a move from ROOT, or -1. */
export function failureAfter(direction: i32): f64 {
  if (!slide(ROOT, FRAMES, direction)) return -1;
  const failure = tableFailure(v128.load(FRAMES));
  return failure === BUILT ? 0 : failure;
}

/** The danger after the best answer to a tile that lands on ROOT, at this offset. */
export function rateLanding(cell: i32, exponent: i32, effort: i32): f64 {
  return rateTile(ROOT, cell, exponent, effort, 1);
}

/** The tile that leaves ROOT in the most danger, as its offset * 4 + its exponent. */
export function worstTile(effort: i32): i32 {
  const cells = FRAMES + CELLS;
  const empty = listEmptyCells(ROOT, cells);
  const samples = load<i32>(SAMPLES + (empty << 2));
  const effortLeft = effort - load<i32>(CELL_COSTS + (empty << 2));
  hash(ROOT);
  const start = slot;
  let worst = 0;
  let worstDanger: f64 = -1;
  for (let sample = 0; sample < samples; sample++) {
    const cell = sampleCell(cells, empty, samples, sample, start);
    for (let exponent = fourRate < 1 ? 1 : 2; exponent <= (fourRate > 0 ? 2 : 1); exponent++) {
      const danger = rateTile(ROOT, cell, exponent, effortLeft, 1);
      if (danger > worstDanger) {
        worstDanger = danger;
        worst = cell * 4 + exponent;
      }
    }
  }
  return worst;
}

function listEmptyCells(board: usize, cells: usize): i32 {
  let count = 0;
  for (let at = 0; at < boardBytes; at += 16) {
    for (let lanes = emptyLanes(v128.load(board + at)) & cellLanes; lanes; lanes &= lanes - 1) {
      store<u8>(cells + count++, at + ctz(lanes));
    }
  }
  return count;
}

/** Where there are too many cells to try, those tried are spread evenly from a hashed start. */
function sampleCell(cells: usize, empty: i32, samples: i32, sample: i32, start: i32): i32 {
  const index = samples === empty ? sample : (start + (sample * empty) / samples) % empty;
  return load<u8>(cells + index);
}

/** The mean danger over the tiles that can follow a move. */
function rateTiles(board: usize, effort: i32, moves: i32): f64 {
  hash(board);
  const boardSlot = slot;
  const boardCheck = check;
  const known = recall(boardSlot, boardCheck, effort);
  if (known >= 0) return known;

  const cells = FRAMES + (moves - 1) * FRAME_BYTES + CELLS;
  const empty = listEmptyCells(board, cells);
  const samples = load<i32>(SAMPLES + (empty << 2));
  const effortLeft = effort - load<i32>(CELL_COSTS + (empty << 2));
  let twos: f64 = 0;
  let fours: f64 = 0;
  for (let sample = 0; sample < samples; sample++) {
    const cell = sampleCell(cells, empty, samples, sample, boardSlot);
    if (fourRate < 1) twos += rateTile(board, cell, 1, effortLeft - twoCost, moves);
    if (fourRate > 0) fours += rateTile(board, cell, 2, effortLeft - fourCost, moves);
  }
  const mean = (twos * (1 - fourRate) + fours * fourRate) / samples;
  const danger = mean + (0.5 - mean) * pace;
  remember(boardSlot, boardCheck, effort, danger);
  return danger;
}

/** The danger after the best answer to one new tile. It means nothing once the search has stopped. */
function rateTile(board: usize, cell: i32, exponent: i32, effort: i32, moves: i32): f64 {
  if (nodes > checkAt && mustStop(nodes)) return 1;
  const frame = FRAMES + moves * FRAME_BYTES;
  const scores = frame + SCORES;
  const legal = inline.always(slideAll(board, cell, exponent, frame));
  nodes += <f64>(legal + 1);
  depth = max(depth, moves + 1);
  if (legal === 0) return lossDanger(board, exponent);

  let least: f64 = 1;
  let lowest = Infinity;
  let open = legal;
  for (let move = 0; move < legal; move++) {
    const moved = frame + move * BOARD_BYTES;
    const settled = canSettle ? settledDanger(moved) : -1;
    const score = settled < 0 ? inline.always(scoreOf(moved)) : Infinity;
    store<f64>(scores + (move << 3), score);
    if (score < lowest) lowest = score;
    if (settled < 0) continue;
    open--;
    if (settled < least) least = settled;
  }
  if (open === 0) return least;
  // A line earns effort as its danger rises, up to even odds.
  const urgency = inline.always(urgencyOf(lowest));
  const earned = urgency < 0 ? urgency * effortPerScore : 0;
  if (<f64>effort + earned <= 0 || moves + 1 === MAX_DEPTH) {
    const looks = inline.always(dangerOf(lowest));
    return looks < least ? looks : least;
  }

  // Best-looking move first. Another is searched only while it still looks like a rival.
  for (; open > 0; open--) {
    let next = 0;
    for (let move = 1; move < legal; move++) {
      if (load<f64>(scores + (move << 3)) < load<f64>(scores + (next << 3))) next = move;
    }
    if (least < 1 && dangerOf(load<f64>(scores + (next << 3))) > least * rivalRatio) break;
    store<f64>(scores + (next << 3), Infinity);
    const danger = rateTiles(frame + next * BOARD_BYTES, effort, moves + 1);
    if (danger < least) least = danger;
  }
  return least;
}
