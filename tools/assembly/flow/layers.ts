import { slotOf } from '../../../packages/core-as/assembly/features';
import { reserve } from '../../../packages/core-as/assembly/memory';

// A layer holds the boards of one sum that play has reached, each as a move left it. A new tile adds
// 2 or 4, so three layers are open at a time.

/** A node: a board, the probability that has flowed to it, its number in VALUES, and its value. */
export const NODE_BYTES = 32;
export const FLOW = 16;
export const NUMBER = 20;
export const VALUE = 24;
/** In a board that was kept as a sample: how many like it that stands for. In any other it is 1. */
export const STANDS_FOR = 28;

const MAX_SLOT_BITS = 23;
const LEAST_SLOT_BITS = 10;
/** An open layer: its count of nodes, the bits of a slot's index, its slots, and its nodes. */
const SLOT_BITS = 4;
const SLOTS = 64;
const NODES = SLOTS + (4 << MAX_SLOT_BITS);
const LAYER_BYTES = NODES + (NODE_BYTES << (MAX_SLOT_BITS - 1));
const OPEN = reserve(3 * LAYER_BYTES);

export function openLayer(layer: i32): usize {
  return OPEN + (layer % 3) * LAYER_BYTES;
}

export function firstNode(open: usize): usize {
  return open + NODES;
}

export function endOfNodes(open: usize): usize {
  return firstNode(open) + load<i32>(open) * NODE_BYTES;
}

export function emptyLayer(open: usize): void {
  store<i32>(open, 0);
  resize(open, LEAST_SLOT_BITS);
}

/** Keeps the slots at most half full once so many more boards have come. False if they cannot be. */
export function makeRoom(open: usize, more: i32): bool {
  const bits = 33 - clz(load<i32>(open) + more);
  if (bits > MAX_SLOT_BITS) return false;
  if (bits > load<i32>(open, SLOT_BITS)) resize(open, bits);
  return true;
}

function resize(open: usize, bits: i32): void {
  store<i32>(open, bits, SLOT_BITS);
  memory.fill(open + SLOTS, 0, 4 << bits);
  for (let node = firstNode(open); node < endOfNodes(open); node += NODE_BYTES) {
    store<usize>(slotFor(open, v128.load(node)), node);
  }
}

/** The slot that holds the address of a board's node, or holds 0 and is where it would go. */
export function slotFor(open: usize, board: v128): usize {
  const bits = load<i32>(open, SLOT_BITS);
  let index = inline.always(slotOf(board, bits));
  for (; ; index = (index + 1) & ((1 << bits) - 1)) {
    const node = load<usize>(open + (index << 2), SLOTS);
    if (!node || !v128.any_true(v128.xor(v128.load(node), board))) break;
  }
  return open + SLOTS + (index << 2);
}

export function addNode(open: usize, slot: usize, board: v128): usize {
  const node = inline.always(endOfNodes(open));
  store<i32>(open, load<i32>(open) + 1);
  store<usize>(slot, node);
  v128.store(node, board);
  store<f32>(node, 0, FLOW);
  return node;
}
