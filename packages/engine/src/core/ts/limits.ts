/** A tile counts as a node, and so does each move that answers it. */
const MOST_NODES_A_TILE = 5;
const NODES_BETWEEN_CLOCKS = 256;

export const limits = {
  /** Past this many nodes, the search has to ask `mustStop`. */
  checkAt: Infinity,
  wasStopped: false,
  lastStart: Infinity,
  deadline: Infinity,
};

export function setLimits(maxNodes: number, deadline: number): void {
  limits.lastStart = maxNodes - MOST_NODES_A_TILE;
  limits.deadline = deadline;
  limits.checkAt = deadline < Infinity ? -1 : limits.lastStart;
  limits.wasStopped = false;
}

/** Once it has said so, it does until the limits are set again. */
export function mustStop(nodes: number): boolean {
  limits.wasStopped ||= nodes > limits.lastStart || performance.now() >= limits.deadline;
  if (!limits.wasStopped) limits.checkAt = Math.min(nodes + NODES_BETWEEN_CLOCKS, limits.lastStart);
  return limits.wasStopped;
}
