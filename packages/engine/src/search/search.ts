import { countEmpty, exponentOf, type Grid, maxTileOf, sumOf } from '../board/grid.ts';
import { DIRECTIONS } from '../board/types.ts';
import type { Core } from '../core/core.ts';
import { legalMoves, setRoot, slide } from '../core/moves.ts';
import { deepen } from './deepen.ts';
import type { Question } from './question.ts';
import { beginSearch, type Strategy } from './strategy.ts';
import type { SearchResult } from './types.ts';

/** No line of a search adds more than this to the sum of the tiles. */
const MOST_SUM_AHEAD = 160;

export function search(core: Core, question: Question, strategy: Strategy): SearchResult {
  const { grid, level, fourRate, goal, maxNodes, timeLimit } = question;
  const deadline = Number.isFinite(timeLimit) ? performance.now() + timeLimit : timeLimit;
  const isGoalNear = goal !== null && sumOf(grid) + MOST_SUM_AHEAD >= goal;
  setRoot(core, grid);
  const budget = strategy.budget(level);
  const scale = beginSearch(core, strategy, budget, fourRate, isGoalNear);
  if (isGoalNear) core.setGoal(exponentOf(goal) ?? 0, scale.winDanger());
  const rivalry = { rootMargin: strategy.rootMargin, stake: scale.stake };
  const { rated, depth } = deepen(core, rivalry, budget, { maxNodes, deadline });
  const nodes = core.nodes();

  const described = rated.map(({ direction, danger }) => scale.describe(direction, danger));
  const isCrowded = countEmpty(grid) <= 1;
  const moves = rated.map(({ direction, danger }, at) => {
    const wins = isGoalNear && maxTileOf(slide(core, grid, direction)?.grid ?? grid) >= goal;
    const risk = isCrowded && !wins ? nextTileRisk(core, grid, direction, fourRate) : 0;
    const chance = wins ? 1 : Math.min(described[at].chance, 1 - risk);
    // Certain death comes last, whatever points it would bring.
    const value = wins ? 1 : risk === 1 ? 0 : 1 - danger;
    return { direction: DIRECTIONS[direction], value, ...described[at], chance, risk };
  });
  moves.sort((a, b) => b.value - a.value);
  return {
    best: moves[0]?.direction,
    moves,
    nodes,
    depth,
    ...(moves[0]?.exact && { exact: true }),
  };
}

/** The exact chance that the tile after a legal move ends the game. */
function nextTileRisk(core: Core, grid: Grid, direction: number, fourRate: number): number {
  const moved = slide(core, grid, direction)?.grid;
  if (!moved || countEmpty(moved) > 1) return 0;
  const lastCell = moved.cells.indexOf(0);
  const ends = (exponent: number): boolean =>
    legalMoves(core, { ...moved, cells: moved.cells.with(lastCell, exponent) }) === 0;
  return (ends(1) ? 1 - fourRate : 0) + (ends(2) ? fourRate : 0);
}
