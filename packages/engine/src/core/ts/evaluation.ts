import type { Region } from '../core.ts';
import { BUILT, failureChance, openTable, type Table, UNKNOWN } from './formation.ts';
import { heuristicScore } from './heuristic.ts';
import { logistic, logOddsOf } from './logistic.ts';
import { networkScore } from './network.ts';
import { cells, shape } from './shape.ts';
import { aboveFloor, stageParity } from './stage.ts';

// What the search asks about a board just after a move. A score ranks boards, lower being better,
// and stands for a danger from 0 to 1. Some boards' danger is settled, and needs no search.

const HEURISTIC = 0;
const SURVIVAL = 1;
const POINTS = 2;
/** Any board that is alive stays clearly safer than a loss, however far off that is. */
const HIGHEST_LOG_ODDS = 12;

/** By exponent: what a tile is worth to a network that predicts points. */
export const TILE_WORTHS = new Float64Array(64);

const judging = {
  kind: HEURISTIC,
  halfDangerScore: 0.5,
  mostPoints: 0.5,
  worthless: 0.5,
  dangerPerPoint: 0.5,
};

export const settling = {
  isPossible: false,
  table: undefined as Table | undefined,
  nextTable: undefined as Table | undefined,
  entryFloor: 0.5,
  builtShare: 0.5,
  nextFloor: 0.5,
  rootParity: 0,
  gapPenalty: 0.5,
  goalExponent: 0,
  winDanger: 0.5,
};

export function forgetSettled(): void {
  settling.table = undefined;
  settling.nextTable = undefined;
  settling.nextFloor = 0;
  settling.gapPenalty = 0;
  settling.goalExponent = 0;
  settling.isPossible = false;
}

/** Gives the danger of `root`. A score of `margin` above the root's is half a loss. */
export function judgeTidiness(root: number, margin: number): number {
  judging.kind = HEURISTIC;
  const score = heuristicScore(root);
  judging.halfDangerScore = score + margin;
  return dangerOf(score);
}

export function judgeSurvival(): void {
  judging.kind = SURVIVAL;
}

/** A game that ends on a board worth `least` has a danger of 1, and each point more takes some off. */
export function judgePoints(most: number, least: number, perPoint: number): void {
  judging.kind = POINTS;
  judging.mostPoints = most;
  judging.worthless = least;
  judging.dangerPerPoint = perPoint;
}

/**
 * `logOdds` is held against every board that the table lacks. To the table every way to build its
 * twin is alike, so `share` of the network's danger tells them apart.
 */
export function useTable(table: Region, logOdds: number, share: number): void {
  settling.builtShare = share;
  settling.table = openTable(table);
  settling.gapPenalty = logOdds;
  settling.isPossible = true;
}

/** It values the boards that have built the first table's twin, by what they exceed this floor. */
export function useNextTable(table: Region, floor: number): void {
  settling.nextTable = openTable(table);
  settling.entryFloor = floor;
}

/** A danger in the stage after that of `root` counts only by what it exceeds this floor. */
export function setFloorAfter(root: number, floor: number): void {
  settling.rootParity = stageParity(root);
  settling.nextFloor = floor;
}

export function setGoal(exponent: number, danger: number): void {
  settling.goalExponent = exponent;
  settling.winDanger = danger;
  settling.isPossible = true;
}

export function scoreOf(board: number): number {
  if (judging.kind === HEURISTIC) return heuristicScore(board);
  const logOdds = networkScore(board);
  if (judging.kind === POINTS) return -worthOf(board) - judging.mostPoints * logistic(-logOdds);
  return hasFloor(board) ? logOddsOf(aboveFloor(logistic(logOdds), settling.nextFloor)) : logOdds;
}

export function dangerOf(score: number): number {
  if (judging.kind === HEURISTIC) return score / (score + judging.halfDangerScore);
  if (judging.kind === POINTS) return 1 + (score + judging.worthless) * judging.dangerPerPoint;
  return logistic(Math.min(score, HIGHEST_LOG_ODDS) + settling.gapPenalty);
}

/** The danger of a game that ends when this tile lands on `board`. */
export function lossDanger(board: number, exponent: number): number {
  return judging.kind === POINTS ? dangerOf(-worthOf(board) - TILE_WORTHS[exponent]) : 1;
}

/** The table's exact chance of failing from a board, or UNKNOWN, or BUILT. */
export function tableFailure(board: number): number {
  return settling.table ? failureChance(settling.table, board) : UNKNOWN;
}

/** The danger of a board that has won or is in the table, or -1. */
export function settledDanger(board: number): number {
  if (settling.goalExponent) {
    for (let at = 0; at < shape.boardBytes; at++) {
      if (cells[board + at] >= settling.goalExponent) return settling.winDanger;
    }
  }
  const failure = tableFailure(board);
  if (failure === UNKNOWN) return -1;
  if (failure === BUILT) return builtDanger(board);
  return hasFloor(board) ? aboveFloor(failure, settling.nextFloor) : failure;
}

function builtDanger(board: number): number {
  const failure = settling.nextTable ? failureChance(settling.nextTable, board) : UNKNOWN;
  if (failure < 0) return settling.builtShare * dangerOf(scoreOf(board));
  return aboveFloor(failure, settling.entryFloor);
}

function hasFloor(board: number): boolean {
  return settling.nextFloor > 0 && stageParity(board) !== settling.rootParity;
}

function worthOf(board: number): number {
  let worth = 0;
  for (let cell = 0; cell < 16; cell++) worth += TILE_WORTHS[cells[board + cell]];
  return worth;
}
