import type { Region } from '../core.ts';
import { failureChance, setTable } from './formation.ts';
import { heuristicScore } from './heuristic.ts';
import { logistic } from './logistic.ts';
import { networkScore } from './network.ts';
import { BUILT_BOARD, cells, shape } from './shape.ts';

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
  tableExponent: 0,
  doubt: 0.5,
  goalExponent: 0,
  winDanger: 0.5,
};

export function forgetSettled(): void {
  settling.tableExponent = 0;
  settling.doubt = 0;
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

/** `logOdds` is held against every board that the table lacks, since good play seldom reaches one. */
export function useTable(table: Region, exponent: number, logOdds: number): void {
  setTable(table);
  settling.tableExponent = exponent;
  settling.doubt = logOdds;
  settling.isPossible = true;
}

export function setGoal(exponent: number, danger: number): void {
  settling.goalExponent = exponent;
  settling.winDanger = danger;
  settling.isPossible = true;
}

export function scoreOf(board: number): number {
  if (judging.kind === HEURISTIC) return heuristicScore(board);
  const logOdds = networkScore(board);
  if (judging.kind === SURVIVAL) return logOdds;
  return -worthOf(board) - judging.mostPoints * logistic(-logOdds);
}

export function dangerOf(score: number): number {
  if (judging.kind === HEURISTIC) return score / (score + judging.halfDangerScore);
  if (judging.kind === POINTS) return 1 + (score + judging.worthless) * judging.dangerPerPoint;
  return logistic(Math.min(score, HIGHEST_LOG_ODDS) + settling.doubt);
}

/** The danger of a game that ends when this tile lands on `board`. */
export function lossDanger(board: number, exponent: number): number {
  return judging.kind === POINTS ? dangerOf(-worthOf(board) - TILE_WORTHS[exponent]) : 1;
}

/** The table's exact chance of failing from a board, or -1. */
export function tableFailure(board: number): number {
  return settling.tableExponent ? failureChance(settling.tableExponent, board) : -1;
}

/** The danger of a board that has won or is in the table, or -1. */
export function settledDanger(board: number): number {
  if (settling.goalExponent) {
    for (let at = 0; at < shape.boardBytes; at++) {
      if (cells[board + at] >= settling.goalExponent) return settling.winDanger;
    }
  }
  const failure = tableFailure(board);
  return failure < 0 ? -1 : failure + (1 - failure) * logistic(networkScore(BUILT_BOARD));
}

function worthOf(board: number): number {
  let worth = 0;
  for (let cell = 0; cell < 16; cell++) worth += TILE_WORTHS[cells[board + cell]];
  return worth;
}
