/** The host's `performance.now`. */
declare function now(): f64;

/** A tile counts as a node, and so does each move that answers it. */
const MOST_NODES_A_TILE = 5;
const NODES_BETWEEN_CLOCKS = 256;

/** Past this many nodes, the search has to ask `mustStop`. */
export let checkAt: f64 = Infinity;
export let wasStopped = false;
let lastStart: f64 = Infinity;
let deadline: f64 = Infinity;

export function setLimits(maxNodes: f64, newDeadline: f64): void {
  lastStart = maxNodes - MOST_NODES_A_TILE;
  deadline = newDeadline;
  checkAt = deadline < Infinity ? -1 : lastStart;
  wasStopped = false;
}

/** Once it has said so, it does until the limits are set again. */
export function mustStop(nodes: f64): bool {
  wasStopped = wasStopped || nodes > lastStart || now() >= deadline;
  if (!wasStopped) checkAt = min(nodes + NODES_BETWEEN_CLOCKS, lastStart);
  return wasStopped;
}
