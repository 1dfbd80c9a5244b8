import type { Core } from '../backend/core.ts';
import { legalMoves, setRoot, slide } from '../backend/moves.ts';
import { countEmpty, type Grid } from '../grid.ts';
import { type Analysis, DIRECTIONS } from '../types.ts';
import { deepen } from './deepen.ts';
import { beginSearch, type Profile } from './profile.ts';
import type { Question } from './question.ts';

/** An analysis, but for what it says of the evaluator and its data. */
export type Findings = Omit<Analysis, 'evaluator' | 'missing'>;

export function search(core: Core, question: Question, profile: Profile): Findings {
  const { grid, level, fourRate, maxNodes, timeLimit } = question;
  const deadline = Number.isFinite(timeLimit) ? performance.now() + timeLimit : timeLimit;
  setRoot(core, grid);
  const rootDanger = beginSearch(core, profile, fourRate);
  const emptyCells = countEmpty(grid);
  const { rated, depth } = deepen(core, profile, profile.budget(level), { maxNodes, deadline });
  const nodes = core.nodes();

  const moves = rated.map(({ direction, danger }) => {
    const risk = emptyCells > 1 ? 0 : nextTileRisk(core, grid, direction, fourRate);
    const chance = Math.min(profile.chance(danger, rootDanger), 1 - risk);
    return { direction: DIRECTIONS[direction], value: 1 - danger, chance, risk };
  });
  return { best: moves[0]?.direction, moves, nodes, depth };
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
