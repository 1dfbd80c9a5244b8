import type { Region } from '../core.ts';
import { heuristicScore } from './heuristic.ts';
import { largeScore, setLargeNetwork } from './large-network.ts';
import { beginLate, networkDanger, setBook, setTable, solvedDanger } from './late.ts';
import { logistic, roughLogOdds } from './logistic.ts';
import { networkScore } from './network.ts';
import { cells, shape } from './shape.ts';

// What the search asks about a board just after a move. A score ranks boards, lower being better,
// and stands for a danger from 0 to 1. Some boards' danger is settled, and needs no search.

const HEURISTIC = 0;
const LARGE = 1;
const SURVIVAL = 2;
const POINTS = 3;
const LATE = 4;
/** Any board that is alive stays clearly safer than a loss, however far off that is. */
const HIGHEST_LOG_ODDS = 12;
const ALIVE = 1e-9;

/** By exponent: what a tile is worth to a network that predicts points. */
export const TILE_WORTHS = new Float64Array(64);

const judging = {
  kind: HEURISTIC,
  halfDangerScore: 0.5,
  mostPoints: 0.5,
  worthless: 0.5,
  dangerPerPoint: 0.5,
  gapOdds: 0.5,
};

export const settling = {
  isPossible: false,
  hasSolved: false,
  goalExponent: 0,
  winDanger: 0.5,
};

export function forgetSettled(): void {
  settling.hasSolved = false;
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

/** `player` is the network's row for whose danger it is. */
export function judgeLarge(network: Region, player: number): void {
  judging.kind = LARGE;
  setLargeNetwork(network, player);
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

export function judgeLateFrom(root: number): void {
  judging.kind = LATE;
  judging.gapOdds = 1;
  beginLate(root);
}

/** The odds of losing from a board that the book lacks are multiplied by `odds`. */
export function useBook(book: Region, odds: number): void {
  setBook(book);
  useSolved(odds);
}

export function useTable(table: Region, odds: number, builtShare: number): void {
  setTable(table, builtShare);
  useSolved(odds);
}

function useSolved(odds: number): void {
  judging.gapOdds = odds;
  settling.hasSolved = true;
  settling.isPossible = true;
}

export function setGoal(exponent: number, danger: number): void {
  settling.goalExponent = exponent;
  settling.winDanger = danger;
  settling.isPossible = true;
}

export function scoreOf(board: number): number {
  if (judging.kind <= LARGE)
    return judging.kind === LARGE ? largeScore(board) : heuristicScore(board);
  if (judging.kind === LATE) return networkDanger(board);
  const logOdds = networkScore(board);
  if (judging.kind === POINTS) return -worthOf(board) - judging.mostPoints * logistic(-logOdds);
  return logOdds;
}

export function dangerOf(score: number): number {
  const { kind, gapOdds } = judging;
  if (kind === HEURISTIC) return score / (score + judging.halfDangerScore);
  if (kind === POINTS) return 1 + (score + judging.worthless) * judging.dangerPerPoint;
  if (kind === LATE) return (score * gapOdds) / (1 + ALIVE + score * (gapOdds - 1));
  return logistic(Math.min(score, HIGHEST_LOG_ODDS));
}

/** What a line's effort goes by. For a network that predicts danger, it is the log-odds of that. */
export function urgencyOf(score: number): number {
  return judging.kind === LATE ? roughLogOdds(score) : score;
}

/** The danger of a game that ends when this tile lands on `board`. */
export function lossDanger(board: number, exponent: number): number {
  return judging.kind === POINTS ? dangerOf(-worthOf(board) - TILE_WORTHS[exponent]) : 1;
}

/** The danger of a board that has won or has been solved, or -1. */
export function settledDanger(board: number): number {
  if (settling.goalExponent) {
    for (let at = 0; at < shape.boardBytes; at++) {
      if (cells[board + at] >= settling.goalExponent) return settling.winDanger;
    }
  }
  return settling.hasSolved ? solvedDanger(board) : -1;
}

function worthOf(board: number): number {
  let worth = 0;
  for (let cell = 0; cell < 16; cell++) worth += TILE_WORTHS[cells[board + cell]];
  return worth;
}
