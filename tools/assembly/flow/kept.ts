import { reserve } from '../../../packages/core-as/assembly/memory';
import { randomShare } from '../random';
import { endOfNodes, FLOW, firstNode, NODE_BYTES, STANDS_FOR } from './layers';

// Of each layer only so many boards are kept to be solved: all the likely ones, and a fair sample of
// the rest, which carries the flow of those left out.

export const MAX_KEPT = 14 << 20;
export const MAX_LAYERS = 1 << 14;
/** The kept nodes, layer after layer. Before them is the address at which each layer's begin. */
const STARTS_BYTES = MAX_LAYERS * 4;
const LIST_BYTES = STARTS_BYTES + MAX_KEPT * NODE_BYTES;
const THRESHOLD_ROUNDS = 8;

let kept = reserve(LIST_BYTES);
/** The list of the last solution, whose values are better than the network's. */
let solved = reserve(LIST_BYTES);

export function keptAt(layer: i32): usize {
  return load<usize>(kept + (layer << 2));
}

export function solvedAt(layer: i32): usize {
  return load<usize>(solved + (layer << 2));
}

export function forgetKept(): void {
  memory.fill(kept, 0, STARTS_BYTES);
  store<usize>(kept, kept + STARTS_BYTES);
}

export function forgetSolved(): void {
  memory.fill(solved, 0, STARTS_BYTES);
}

export function swapLists(): void {
  const last = solved;
  solved = kept;
  kept = last;
}

/** The flow from which a board is sure to be kept, if about `most` are to be. */
function thresholdFor(open: usize, most: i32): f64 {
  let threshold: f64 = Infinity;
  const end = endOfNodes(open);
  for (let round = 0, lastLikely = -1; round < THRESHOLD_ROUNDS; round++) {
    let unlikelyFlow: f64 = 0;
    let likely = 0;
    let reached = 0;
    for (let node = firstNode(open); node < end; node += NODE_BYTES) {
      const flow = <f64>load<f32>(node, FLOW);
      reached += <i32>(flow > 0);
      likely += <i32>(flow >= threshold);
      unlikelyFlow += select<f64>(0, flow, flow >= threshold);
    }
    if (reached <= most) return 0;
    if (likely >= most || (likely - lastLikely <= most >> 6 && round > 0)) break;
    threshold = unlikelyFlow / <f64>(most - likely);
    lastLikely = likely;
  }
  return threshold;
}

/** False if the list is full. */
export function keepLikeliest(layer: i32, open: usize, most: i32): bool {
  const threshold = thresholdFor(open, most);
  const end = endOfNodes(open);
  let copy = keptAt(layer);
  let owed = randomShare() * threshold;
  for (let node = firstNode(open); node < end; node += NODE_BYTES) {
    const flow = <f64>load<f32>(node, FLOW);
    if (flow === 0) continue;
    if (flow < threshold) {
      owed += flow;
      if (owed < threshold) continue;
      owed -= threshold;
    }
    if (copy === kept + LIST_BYTES) return false;
    v128.store(copy, v128.load(node));
    v128.store(copy, v128.load(node, 16), 16);
    store<f32>(copy, <f32>max(flow, threshold), FLOW);
    store<f32>(copy, <f32>max(threshold / flow, 1), STANDS_FOR);
    copy += NODE_BYTES;
  }
  store<usize>(kept + (layer << 2), copy, 4);
  return true;
}
