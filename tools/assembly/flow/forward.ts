import { reserve } from '../../../packages/core-as/assembly/memory';
import { slide4x4 } from '../../../packages/core-as/assembly/slide-4x4';
import { differ, emptyCells, fourRate, put } from '../boards';
import { forgetKept, keepLikeliest, keptAt, MAX_LAYERS, solvedAt } from './kept';
import {
  emptyLayer,
  endOfNodes,
  FLOW,
  firstNode,
  makeRoom,
  NODE_BYTES,
  NUMBER,
  openLayer,
  slotFor,
  VALUE,
} from './layers';
import { addValued, forgetValues, hasRoomForValues, isSettled, nodeOf } from './values';

// Probability flows from the lowest sum up: mostly along the best moves, and a little along the rest.

const MAX_LINKS = 300 << 20;
/**
 * For each kept board, each empty cell, and a 2 and then a 4: the numbers of the boards that the
 * moves lead to, the last with its top bit set. The backward pass then needs no slide and no network.
 */
const LINKS = reserve(MAX_LINKS * 4);
const LINKS_AT = reserve(MAX_LAYERS * 4);
export const LAST_LINK: u32 = 1 << 31;

/** A board for `addStart`. */
export const START = reserve(16);
const ANSWERS = reserve(4 * 8);

let link: usize = 0;
let rivalShare: f32 = 0;
let rivalGap: f32 = 1;
let slipShare: f32 = 0;

/**
 * Beside the best move's weight of 1, each other move has `slip`, and up to `rival` more. That part
 * fades as the move gives away more than `gap` of the best move's value.
 */
export function setExploring(rival: f32, gap: f32, slip: f32): void {
  rivalShare = rival;
  rivalGap = gap;
  slipShare = slip;
}

export function linksAt(layer: i32): usize {
  return load<usize>(LINKS_AT + (layer << 2));
}

export function beginFlow(): void {
  forgetKept();
  forgetValues();
  link = LINKS;
  for (let layer = 0; layer < 3; layer++) reopen(layer);
}

function reopen(layer: i32): void {
  const open = openLayer(layer);
  emptyLayer(open);
  const end = solvedAt(layer + 1);
  if (!end) return;
  makeRoom(open, <i32>((end - solvedAt(layer)) / NODE_BYTES));
  for (let node = solvedAt(layer); node < end; node += NODE_BYTES) {
    addValued(open, slotFor(open, v128.load(node)), v128.load(node), load<f32>(node, VALUE));
  }
}

export function addFlow(layer: i32, board: v128, flow: f32): void {
  makeRoom(openLayer(layer), 1);
  const node = nodeOf(openLayer(layer), board);
  store<f32>(node, load<f32>(node, FLOW) + flow, FLOW);
}

/** Call before the layer's `flowOn`. */
export function addStart(layer: i32, flow: f32): void {
  addFlow(layer, v128.load(START), flow);
}

/** Keeps about `most` of a layer's boards, and passes their flow on. False if memory ran out. */
export function flowOn(layer: i32, most: i32): bool {
  const open = openLayer(layer);
  for (let node = firstNode(open); node < endOfNodes(open); node += NODE_BYTES) {
    if (isSettled(load<f32>(node, VALUE))) store<f32>(node, 0, FLOW);
  }
  if (!keepLikeliest(layer, open, most)) return false;
  const end = keptAt(layer + 1);
  let answers = 0;
  for (let node = keptAt(layer); node < end; node += NODE_BYTES) {
    answers += 4 * popcnt(emptyCells(v128.load(node)));
  }
  const afterTwo = openLayer(layer + 1);
  const afterFour = openLayer(layer + 2);
  if (!makeRoom(afterTwo, answers) || !makeRoom(afterFour, answers)) return false;
  if (!hasRoomForValues(4 * answers) || link + 8 * answers > LINKS + MAX_LINKS * 4) return false;

  store<usize>(LINKS_AT + (layer << 2), link);
  for (let node = keptAt(layer); node < end; node += NODE_BYTES) {
    const board = v128.load(node);
    const empty = emptyCells(board);
    const flow = load<f32>(node, FLOW) / <f32>popcnt(empty);
    for (let cells = empty; cells; cells &= cells - 1) {
      flowThroughMoves(put(board, ctz(cells), 1), afterTwo, flow * (1 - fourRate));
      flowThroughMoves(put(board, ctz(cells), 2), afterFour, flow * fourRate);
    }
  }
  reopen(layer + 3);
  return true;
}

function addLink(number: u32): void {
  store<u32>(link, number);
  link += 4;
}

function flowThroughMoves(board: v128, open: usize, flow: f32): void {
  let end = ANSWERS;
  let best: usize = 0;
  let bestValue: f32 = -1;
  for (let direction = 0; direction < 4; direction++) {
    const moved = inline.always(slide4x4(board, direction));
    if (!differ(moved, board)) continue;
    const node = inline.always(nodeOf(open, moved));
    inline.always(addLink(load<u32>(node, NUMBER)));
    store<usize>(end, node);
    end += 8;
    best = select(node, best, load<f32>(node, VALUE) > bestValue);
    bestValue = load<f32>(best, VALUE);
  }
  if (end === ANSWERS) addLink(0);
  store<u32>(link - 4, load<u32>(link - 4) | LAST_LINK);

  const perValue = <f32>1 / (rivalGap * bestValue + <f32>1e-30);
  let total: f32 = 0;
  for (let answer = ANSWERS; answer < end; answer += 8) {
    const node = load<usize>(answer);
    const root = <f32>1 / (1 + min<f32>((bestValue - load<f32>(node, VALUE)) * perValue, 100) / 4);
    const weight = select<f32>(
      1,
      rivalShare * root * root * root * root + slipShare,
      node === best,
    );
    store<f32>(answer, weight, 4);
    total += weight;
  }
  for (let answer = ANSWERS; answer < end; answer += 8) {
    const node = load<usize>(answer);
    store<f32>(node, load<f32>(node, FLOW) + (flow * load<f32>(answer, 4)) / total, FLOW);
  }
}
