import { DIRECTIONS } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { BIT, LEAST_EFFORT } from '../core/effort.ts';
import type { Budget, Scale, Strategy } from './strategy.ts';

export interface RootMove {
  readonly direction: number;
  readonly danger: number;
  /** The effort of the last pass that it was in, and the nodes that all passes spent on it. */
  readonly effort: number;
  readonly nodes: number;
}

/** Where the caller wants a search to stop, even in the middle of a pass. */
export interface Limits {
  readonly maxNodes: number;
  /** By `performance.now()`. */
  readonly deadline: number;
}

interface Rivalry extends Pick<Scale, 'stake'>, Pick<Strategy, 'rootMargin'> {
  /** The nodes that even a move which is no rival gets, so that its figure is fair to it. */
  readonly hearing: number;
}

const PASS_STEP = 3 * BIT;
/** Each pass is surer than the last, so a rival has to come closer. */
const MARGIN_KEPT = 0.7;
const LEAST_MARGIN_SHARE = 0.2;
/** Lines that this much effort leaves short of a level's least depth have all ended. */
const EFFORT_FOR_DEPTH = 24 * BIT;

/**
 * Rates the legal moves from the core's root, best first. Each pass gives more effort to the moves
 * that still rival the best, and the search ends when none does. The first look is always
 * finished, and a pass that the limits cut short counts for nothing.
 */
export function deepen(
  core: Core,
  { rootMargin, stake, hearing }: Rivalry,
  budget: Budget,
  limits: Limits,
): { rated: RootMove[]; depth: number } {
  let moves: RootMove[] = [];
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const danger = core.rateMove(direction, LEAST_EFFORT);
    if (danger >= 0)
      moves.push({ direction, danger, effort: firstEffortOf(budget) - PASS_STEP, nodes: 0 });
  }
  moves.sort(byDanger);
  let depth = core.depth();
  core.setLimits(limits.maxNodes, limits.deadline);

  let margin = rootMargin;
  const isRival = (move: RootMove, least: number): boolean =>
    move.danger <= least + stake(least) * margin;

  for (let effort = firstEffortOf(budget); moves.length > 0; effort += PASS_STEP) {
    const isOpen =
      moves.length > 1 && (isRival(moves[1], moves[0].danger) || core.nodes() < budget.minNodes);
    const mayGoOn = isOpen && effort <= budget.effort && core.nodes() < budget.nodes;
    const mustGoOn = depth < budget.minDepth && effort <= EFFORT_FOR_DEPTH;
    if (!mayGoOn && !mustGoOn) break;

    const surer = [...moves];
    let least = 1;
    for (let at = 0; at < moves.length && (at === 0 || isRival(moves[at], least)); at++) {
      surer[at] = afterPass(core, moves[at], effort);
      least = Math.min(least, surer[at].danger);
    }
    if (core.wasStopped()) break;
    moves = surer.sort(byDanger);
    depth = core.depth();
    margin = Math.max(margin * MARGIN_KEPT, rootMargin * LEAST_MARGIN_SHARE);
  }
  if (core.wasStopped() || hearing === 0) return { rated: moves, depth };
  const rated = moves.map((move) => heardOut(core, move, moves[0], hearing));
  return { rated: rated.sort((a, b) => a.danger - b.danger), depth };
}

function afterPass(core: Core, { direction, nodes }: RootMove, effort: number): RootMove {
  const before = core.nodes();
  const danger = core.rateMove(direction, effort);
  return { direction, danger, effort, nodes: nodes + core.nodes() - before };
}

/**
 * A first look overrates the danger of a crowded board, where a few more nodes see far. So a move that
 * was dropped early gets that many, up to the best's effort. The choice is made, and no move passes it.
 */
function heardOut(core: Core, dropped: RootMove, best: RootMove, hearing: number): RootMove {
  let move = dropped;
  while (move.nodes < hearing && move.effort < best.effort) {
    const surer = afterPass(core, move, move.effort + PASS_STEP);
    if (core.wasStopped()) break;
    move = surer;
  }
  return move.danger < best.danger ? { ...move, danger: best.danger } : move;
}

function firstEffortOf({ effort }: Budget): number {
  return (effort % PASS_STEP) + PASS_STEP;
}

function byDanger(a: RootMove, b: RootMove): number {
  return a.danger - b.danger || a.direction - b.direction;
}
