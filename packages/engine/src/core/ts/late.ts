import type { Region } from '../core.ts';
import { bookDanger } from './book.ts';
import { BUILT, failureChance, openTable, type Table, UNKNOWN } from './formation.ts';
import { logistic } from './logistic.ts';
import { networkScore } from './network.ts';
import { cells } from './shape.ts';

// The dangers of a late search. The network and the books give the danger of a board's own stage,
// and a table that of its twin. Two scales put them all on that of the search.

const STAGE_EXPONENT = 8;
/** This share of any danger is kept, so that boards which a scale lifts past 1 stay in order. */
const KEPT = 0.001;

const late = {
  book: undefined as Uint16Array | undefined,
  table: undefined as Table | undefined,
  builtShare: 0.5,
  nextTable: undefined as Table | undefined,
  entryFloor: 0.5,
  rootParity: 0,
  ownScale: 0.5,
  nextScale: 0.5,
  /** While this is set, each board that the table has adds its two chances to the sums. */
  isComparing: false,
  tableSum: 0.5,
  networkSum: 0.5,
};

export function beginLate(root: number): void {
  late.book = undefined;
  late.table = undefined;
  late.nextTable = undefined;
  late.rootParity = stageParity(root);
}

/** A chance in the root's stage counts `own` times, and one in the stage after it `next` times. */
export function setScales(own: number, next: number): void {
  late.ownScale = own;
  late.nextScale = next;
}

export function setBook(book: Region): void {
  const { buffer, byteOffset, length } = book.bytes();
  late.book = new Uint16Array(buffer, byteOffset, length / 2);
}

/** To a table every way to build its twin is alike, so `share` of the network's danger parts them. */
export function setTable(table: Region, share: number): void {
  late.table = openTable(table);
  late.builtShare = share;
}

/** It values the boards that have built the first table's twin, by what they exceed this floor. */
export function useNextTable(table: Region, floor: number): void {
  late.nextTable = openTable(table);
  late.entryFloor = floor;
}

function aboveFloor(danger: number, floor: number): number {
  return Math.max((danger - floor) / (1 - floor), danger * KEPT);
}

/** Starts to compare the table with the network. They begin level, with this much weight. */
export function compareTable(weight: number): void {
  late.isComparing = true;
  late.tableSum = weight;
  late.networkSum = weight;
}

/** The table's chances against the network's, on the boards that were looked up since. */
export function tableRatio(): number {
  late.isComparing = false;
  return late.tableSum / late.networkSum;
}

/** It changes with each new stage, whatever the new 256 then merges with. */
function stageParity(board: number): number {
  let parity = 0;
  for (let cell = 0; cell < 16; cell++) if (cells[board + cell] === STAGE_EXPONENT) parity ^= 1;
  return parity;
}

function chanceOf(board: number, danger: number): number {
  return (1 - danger) * (stageParity(board) === late.rootParity ? late.ownScale : late.nextScale);
}

function scaled(board: number, danger: number): number {
  return Math.max(1 - chanceOf(board, danger), danger * KEPT);
}

export function networkDanger(board: number): number {
  return scaled(board, logistic(networkScore(board)));
}

/** The table's exact chance of failing from a board, or UNKNOWN, or BUILT. */
export function tableFailure(board: number): number {
  return late.table ? failureChance(late.table, board) : UNKNOWN;
}

/** The danger of a board that is in the table or the book, or -1. */
export function solvedDanger(board: number): number {
  const failure = tableFailure(board);
  if (failure === BUILT) return builtDanger(board);
  if (failure !== UNKNOWN) {
    if (late.isComparing) compare(board, 1 - failure);
    return failure;
  }
  const danger = late.book ? bookDanger(late.book, board) : -1;
  return danger < 0 ? -1 : scaled(board, danger);
}

function builtDanger(board: number): number {
  const failure = late.nextTable ? failureChance(late.nextTable, board) : UNKNOWN;
  return failure < 0
    ? late.builtShare * networkDanger(board)
    : aboveFloor(failure, late.entryFloor);
}

function compare(board: number, chance: number): void {
  late.tableSum += chance * chance;
  late.networkSum += chance * chanceOf(board, logistic(networkScore(board)));
}
