import { BUILT, failureChance, UNKNOWN } from './formation';
import { heuristicScore } from './heuristic';
import { logistic, logOddsOf } from './logistic';
import { reserve } from './memory';
import { networkScore } from './network';
import { boardBytes } from './shape';
import { aboveFloor, stageParity } from './stage';

// What the search asks about a board just after a move. A score ranks boards, lower being better,
// and stands for a danger from 0 to 1. Some boards' danger is settled, and needs no search.

const HEURISTIC = 0;
const SURVIVAL = 1;
const POINTS = 2;
/** Any board that is alive stays clearly safer than a loss, however far off that is. */
const HIGHEST_LOG_ODDS: f64 = 12;

/** By exponent: what a tile is worth to a network that predicts points. */
export const TILE_WORTHS = reserve(64 * 8);

let kind = HEURISTIC;
let halfDangerScore: f64 = 0;
let mostPoints: f64 = 0;
let worthless: f64 = 0;
let dangerPerPoint: f64 = 0;

let table: usize = 0;
let gapPenalty: f64 = 0;
let nextTable: usize = 0;
let entryFloor: f64 = 0;
let builtShare: f64 = 0;
let nextFloor: f64 = 0;
let rootParity = 0;
let goalExponent = 0;
let winDanger: f64 = 0;
export let canSettle = false;

export function forgetSettled(): void {
  table = 0;
  nextTable = 0;
  nextFloor = 0;
  gapPenalty = 0;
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

/**
 * `logOdds` is held against every board that the table lacks. To the table every way to build its
 * twin is alike, so `share` of the network's danger tells them apart.
 */
export function useTable(address: usize, logOdds: f64, share: f64): void {
  builtShare = share;
  table = address;
  gapPenalty = logOdds;
  canSettle = true;
}

/** It values the boards that have built the first table's twin, by what they exceed this floor. */
export function useNextTable(address: usize, floor: f64): void {
  nextTable = address;
  entryFloor = floor;
}

/** A danger in the stage after that of `root` counts only by what it exceeds this floor. */
export function setFloorAfter(root: usize, floor: f64): void {
  rootParity = stageParity(v128.load(root));
  nextFloor = floor;
}

export function setGoal(exponent: i32, danger: f64): void {
  goalExponent = exponent;
  winDanger = danger;
  canSettle = true;
}

export function scoreOf(board: usize): f64 {
  if (kind === HEURISTIC) return heuristicScore(board);
  const logOdds = inline.always(networkScore(v128.load(board)));
  if (kind === POINTS) return -worthOf(board) - mostPoints * logistic(-logOdds);
  return inline.always(hasFloor(board))
    ? logOddsOf(aboveFloor(logistic(logOdds), nextFloor))
    : logOdds;
}

export function dangerOf(score: f64): f64 {
  if (kind === HEURISTIC) return score / (score + halfDangerScore);
  if (kind === POINTS) return 1 + (score + worthless) * dangerPerPoint;
  return inline.always(
    logistic(score < HIGHEST_LOG_ODDS ? score + gapPenalty : HIGHEST_LOG_ODDS + gapPenalty),
  );
}

/** The danger of a game that ends when this tile lands on `board`. */
export function lossDanger(board: usize, exponent: i32): f64 {
  if (kind !== POINTS) return 1;
  return dangerOf(-worthOf(board) - load<f64>(TILE_WORTHS + (exponent << 3)));
}

/** The table's exact chance of failing from a board, or UNKNOWN, or BUILT. */
export function tableFailure(board: usize): f64 {
  return table ? failureChance(table, v128.load(board)) : UNKNOWN;
}

/** The danger of a board that has won or is in the table, or -1. */
export function settledDanger(board: usize): f64 {
  if (goalExponent) {
    const goal = i8x16.splat(<i8>goalExponent);
    for (let at = 0; at < boardBytes; at += 16) {
      if (v128.any_true(i8x16.ge_u(v128.load(board + at), goal))) return winDanger;
    }
  }
  const failure = tableFailure(board);
  if (failure === UNKNOWN) return -1;
  if (failure === BUILT) return builtDanger(board);
  return hasFloor(board) ? aboveFloor(failure, nextFloor) : failure;
}

function builtDanger(board: usize): f64 {
  const failure = nextTable ? failureChance(nextTable, v128.load(board)) : UNKNOWN;
  return failure < 0 ? builtShare * dangerOf(scoreOf(board)) : aboveFloor(failure, entryFloor);
}

function hasFloor(board: usize): bool {
  return nextFloor > 0 && stageParity(v128.load(board)) !== rootParity;
}

function worthOf(board: usize): f64 {
  let worth: f64 = 0;
  for (let cell = 0; cell < 16; cell++) {
    worth += load<f64>(TILE_WORTHS + ((<usize>load<u8>(board + cell)) << 3));
  }
  return worth;
}
