import { heuristicScore } from './heuristic';
import { largeScore, setLargeNetwork } from './large-network';
import { beginLate, networkDanger, setBook, setTable, solvedDanger } from './late';
import { logistic, roughLogOdds } from './logistic';
import { reserve } from './memory';
import { networkScore } from './network';
import { boardBytes } from './shape';

// What the search asks about a board just after a move. A score ranks boards, lower being better,
// and stands for a danger from 0 to 1. Some boards' danger is settled, and needs no search.

const HEURISTIC = 0;
const LARGE = 1;
const SURVIVAL = 2;
const POINTS = 3;
const LATE = 4;
/** Any board that is alive stays clearly safer than a loss, however far off that is. */
const HIGHEST_LOG_ODDS: f64 = 12;
const ALIVE: f64 = 1e-9;

/** By exponent: what a tile is worth to a network that predicts points. */
export const TILE_WORTHS = reserve(64 * 8);

let kind = HEURISTIC;
let halfDangerScore: f64 = 0;
let mostPoints: f64 = 0;
let worthless: f64 = 0;
let dangerPerPoint: f64 = 0;

let gapOdds: f64 = 1;
let hasSolved = false;
let goalExponent = 0;
let winDanger: f64 = 0;
export let canSettle = false;

export function forgetSettled(): void {
  hasSolved = false;
  goalExponent = 0;
  canSettle = false;
}

/** Gives the danger of `root`. A score of `margin` above the root's is half a loss. */
export function judgeTidiness(root: usize, margin: f64): f64 {
  kind = HEURISTIC;
  const score = heuristicScore(root);
  halfDangerScore = score + margin;
  return dangerOf(score);
}

/** `player` is the network's row for whose danger it is. */
export function judgeLarge(address: usize, player: i32): void {
  kind = LARGE;
  setLargeNetwork(address, player);
}

export function judgeSurvival(): void {
  kind = SURVIVAL;
}

/** A game that ends on a board worth `least` has a danger of 1, and each point more takes some off. */
export function judgePoints(most: f64, least: f64, perPoint: f64): void {
  kind = POINTS;
  mostPoints = most;
  worthless = least;
  dangerPerPoint = perPoint;
}

export function judgeLateFrom(root: usize): void {
  kind = LATE;
  gapOdds = 1;
  beginLate(root);
}

/** The odds of losing from a board that the book lacks are multiplied by `odds`. */
export function useBook(address: usize, odds: f64): void {
  setBook(address);
  useSolved(odds);
}

export function useTable(address: usize, odds: f64, builtShare: f64): void {
  setTable(address, builtShare);
  useSolved(odds);
}

function useSolved(odds: f64): void {
  gapOdds = odds;
  hasSolved = true;
  canSettle = true;
}

export function setGoal(exponent: i32, danger: f64): void {
  goalExponent = exponent;
  winDanger = danger;
  canSettle = true;
}

export function scoreOf(board: usize): f64 {
  if (kind <= LARGE) return kind === LARGE ? largeScore(board) : heuristicScore(board);
  if (kind === LATE) return inline.always(networkDanger(v128.load(board)));
  const logOdds = inline.always(networkScore(v128.load(board)));
  return kind === POINTS ? -worthOf(board) - mostPoints * logistic(-logOdds) : logOdds;
}

export function dangerOf(score: f64): f64 {
  if (kind === HEURISTIC) return score / (score + halfDangerScore);
  if (kind === POINTS) return 1 + (score + worthless) * dangerPerPoint;
  if (kind === LATE) return (score * gapOdds) / (1 + ALIVE + score * (gapOdds - 1));
  return inline.always(logistic(score < HIGHEST_LOG_ODDS ? score : HIGHEST_LOG_ODDS));
}

/** What a line's effort goes by. For a network that predicts danger, it is the log-odds of that. */
export function urgencyOf(score: f64): f64 {
  return kind === LATE ? inline.always(roughLogOdds(score)) : score;
}

/** The danger of a game that ends when this tile lands on `board`. */
export function lossDanger(board: usize, exponent: i32): f64 {
  if (kind !== POINTS) return 1;
  return dangerOf(-worthOf(board) - load<f64>(TILE_WORTHS + (exponent << 3)));
}

/** The danger of a board that has won or has been solved, or -1. */
export function settledDanger(board: usize): f64 {
  if (goalExponent) {
    const goal = i8x16.splat(<i8>goalExponent);
    for (let at = 0; at < boardBytes; at += 16) {
      if (v128.any_true(i8x16.ge_u(v128.load(board + at), goal))) return winDanger;
    }
  }
  return hasSolved ? inline.always(solvedDanger(v128.load(board))) : -1;
}

function worthOf(board: usize): f64 {
  let worth: f64 = 0;
  for (let cell = 0; cell < 16; cell++) {
    worth += load<f64>(TILE_WORTHS + ((<usize>load<u8>(board + cell)) << 3));
  }
  return worth;
}
