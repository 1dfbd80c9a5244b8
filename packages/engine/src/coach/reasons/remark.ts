import { traceMotion } from '../../game/motion.ts';
import type { RatedMove } from '../analysis.ts';
import { isMarkedDown } from '../grades.ts';
import { givesUpCorner, type Judgement } from '../judge.ts';
import type { Position } from '../position.ts';
import { cellsOf, largestOf } from '../shape.ts';
import { causeOf, comparisonOf } from './cause.ts';
import type { Defect } from './defect.ts';
import { leavesCorner } from './disorders.ts';

type Remark = Pick<RatedMove, 'reason' | 'cells'>;

/** A player sees the board before the move, so each tile is marked where it came from. */
function remarkFor({ question }: Position, { move }: Judgement, defect: Defect): Remark {
  const motions = traceMotion(question.grid, move.direction);
  const cells = defect.cells.flatMap((cell) => {
    const sources = motions.filter(({ to }) => to === cell).map(({ from }) => from);
    return sources.length > 0 ? sources : [cell];
  });
  const all = new Set([...cells, ...(defect.cellsBefore ?? [])]);
  return { reason: defect.reason, cells: [...all].sort((a, b) => a - b) };
}

/** Why a move was marked down, or what is worth saying of one that cost little. */
export function remarkOn(position: Position, judgement: Judgement): Remark {
  const { grid, goal } = position.question;
  const { move, better, grade } = judgement;
  if (grade === 'best') return {};
  if (goal !== null && better.winsIn !== undefined && (better.winsIn === 0 || !move.winsIn)) {
    return { reason: { kind: 'misses-win', tile: goal }, cells: cellsOf(grid, largestOf(grid)) };
  }
  const defect = isMarkedDown(grade)
    ? causeOf(position, judgement)
    : givesUpCorner(position, move, better) &&
      leavesCorner(comparisonOf(position, judgement)).at(0);
  return defect ? remarkFor(position, judgement, defect) : {};
}
