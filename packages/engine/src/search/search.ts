import { countEmpty, type Grid, withTile } from '../board/grid.ts';
import { DIRECTIONS } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { legalMoves, slide } from '../core/moves.ts';
import { deepen } from './deepen.ts';
import type { Question } from './question.ts';
import { beginSearch, type Scale, type Solution, type Strategy } from './strategy.ts';
import type { ExactChance, Level, SearchedMove, SearchResult } from './types.ts';

/** `fast` only chooses a move, so it spends nothing on those that it has dropped. */
const HEARINGS: Record<Level, number> = { fast: 0, normal: 150, strong: 5_000, max: 100_000 };

/** When a search that begins now must end, by `performance.now()`. */
export function deadlineOf({ timeLimit }: Question): number {
  return Number.isFinite(timeLimit) ? performance.now() + timeLimit : timeLimit;
}

export function search(
  core: Core,
  question: Question,
  strategy: Strategy,
  deadline = deadlineOf(question),
): SearchResult {
  const { grid, fourRate, level } = question;
  if (strategy.solution) return lookUp(core, question, strategy.solution(core));
  const { scale, budget } = beginSearch(core, question, strategy);
  const rivalry = { rootMargin: strategy.rootMargin, stake: scale.stake, hearing: HEARINGS[level] };
  const { rated, depth } = deepen(core, rivalry, budget, {
    maxNodes: question.maxNodes,
    deadline,
  });
  const nodes = core.nodes();

  // Before any slide, which replaces the root.
  const exacts = rated.map(({ direction }) => scale.exactAfter?.(direction));
  const isCrowded = countEmpty(grid) <= 1;
  const moves = rated.map(({ direction, danger }, at) => {
    const risk = isCrowded ? nextTileRisk(core, grid, direction, fourRate) : 0;
    return searched(scale, direction, danger, risk, exacts[at]);
  });
  return { moves: moves.sort(byValue), nodes, depth, prospect: scale.prospect };
}

export const byValue = (one: SearchedMove, other: SearchedMove): number => other.value - one.value;

function lookUp(core: Core, { grid, fourRate }: Question, solution: Solution): SearchResult {
  const moves = DIRECTIONS.flatMap((direction, index) => {
    const slid = slide(core, grid, index);
    if (!slid) return [];
    const risk = nextTileRisk(core, grid, index, fourRate);
    const { value, chance, points } = solution.rate(slid.grid, slid.gained);
    const rating = { value: risk === 1 ? 0 : value, chance: Math.min(chance, 1 - risk) };
    return { direction, ...rating, risk, points, exact: undefined };
  });
  return {
    moves: moves.sort(byValue),
    nodes: moves.length,
    depth: 1,
    prospect: undefined,
  };
}

function searched(
  scale: Scale,
  direction: number,
  danger: number,
  risk: number,
  exact: ExactChance | undefined,
): SearchedMove {
  const { chance, points } = scale.describe(danger);
  return {
    direction: DIRECTIONS[direction],
    // Certain death comes last, whatever points it would bring.
    value: risk === 1 ? 0 : 1 - danger,
    chance: Math.min(chance, 1 - risk),
    risk,
    points,
    exact,
  };
}

/** The exact chance that the tile after a legal move ends the game. */
function nextTileRisk(core: Core, grid: Grid, direction: number, fourRate: number): number {
  const moved = slide(core, grid, direction)?.grid;
  if (!moved || countEmpty(moved) > 1) return 0;
  const ends = (exponent: number): boolean =>
    legalMoves(core, withTile(moved, moved.cells.indexOf(0), exponent)) === 0;
  return (ends(1) ? 1 - fourRate : 0) + (ends(2) ? fourRate : 0);
}
