import { bookDanger } from './book';
import { BUILT, failureChance, UNKNOWN } from './formation';
import { logistic } from './logistic';
import { networkScore } from './network';

// The dangers of a late search. The network and the books give the danger of a board's own stage,
// and a table that of its twin. Two scales put them all on that of the search.

const STAGE_EXPONENT: i8 = 8;
/** This share of any danger is kept, so that boards which a scale lifts past 1 stay in order. */
const KEPT: f64 = 0.001;

let book: usize = 0;
let table: usize = 0;
let builtShare: f64 = 0;
let nextTable: usize = 0;
let entryFloor: f64 = 0;
let rootParity = 0;
let ownScale: f64 = 1;
let nextScale: f64 = 1;

/** While this is set, each board that the table has adds its two chances to these sums. */
let isComparing = false;
let tableSum: f64 = 0;
let networkSum: f64 = 0;

export function beginLate(root: usize): void {
  book = 0;
  table = 0;
  nextTable = 0;
  rootParity = stageParity(v128.load(root));
}

/** A chance in the root's stage counts `own` times, and one in the stage after it `next` times. */
export function setScales(own: f64, next: f64): void {
  ownScale = own;
  nextScale = next;
}

export function setBook(address: usize): void {
  book = address;
}

/** To a table every way to build its twin is alike, so `share` of the network's danger parts them. */
export function setTable(address: usize, share: f64): void {
  table = address;
  builtShare = share;
}

/** It values the boards that have built the first table's twin, by what they exceed this floor. */
export function useNextTable(address: usize, floor: f64): void {
  nextTable = address;
  entryFloor = floor;
}

export function aboveFloor(danger: f64, floor: f64): f64 {
  return max((danger - floor) / (1 - floor), danger * KEPT);
}

/** Starts to compare the table with the network. They begin level, with this much weight. */
export function compareTable(weight: f64): void {
  isComparing = true;
  tableSum = weight;
  networkSum = weight;
}

/** The table's chances against the network's, on the boards that were looked up since. */
export function tableRatio(): f64 {
  isComparing = false;
  return tableSum / networkSum;
}

/** It changes with each new stage, whatever the new 256 then merges with. */
export function stageParity(board: v128): i32 {
  return popcnt(i8x16.bitmask(i8x16.eq(board, i8x16.splat(STAGE_EXPONENT)))) & 1;
}

function chanceOf(board: v128, danger: f64): f64 {
  return (
    (1 - danger) * select(ownScale, nextScale, inline.always(stageParity(board)) === rootParity)
  );
}

function scaled(board: v128, danger: f64): f64 {
  return max(1 - inline.always(chanceOf(board, danger)), danger * KEPT);
}

export function networkDanger(board: v128): f64 {
  return inline.always(scaled(board, inline.always(logistic(inline.always(networkScore(board))))));
}

/** The table's exact chance of failing from a board, or UNKNOWN, or BUILT. */
export function tableFailure(board: v128): f64 {
  return table ? failureChance(table, board) : UNKNOWN;
}

/** The danger of a board that is in the table or the book, or -1. */
export function solvedDanger(board: v128): f64 {
  const failure = inline.always(tableFailure(board));
  if (failure === BUILT) return builtDanger(board);
  if (failure !== UNKNOWN) {
    if (isComparing) compare(board, 1 - failure);
    return failure;
  }
  const danger = book ? bookDanger(book, board) : -1;
  return danger < 0 ? -1 : inline.always(scaled(board, danger));
}

function builtDanger(board: v128): f64 {
  const failure = nextTable ? failureChance(nextTable, board) : UNKNOWN;
  return failure < 0 ? builtShare * networkDanger(board) : aboveFloor(failure, entryFloor);
}

function compare(board: v128, chance: f64): void {
  tableSum += chance * chance;
  networkSum += chance * chanceOf(board, logistic(networkScore(board)));
}
