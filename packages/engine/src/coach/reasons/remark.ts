import { isMarkedDown } from '../grades.ts';
import { givesUpCorner, type Judgement } from '../grading.ts';
import type { Position } from '../position.ts';
import { cellsOf, largestOf } from '../shape.ts';
import type { RatedMove } from '../types.ts';
import { causeOf, comparisonOf } from './cause.ts';
import { cellsToMark } from './defect.ts';
import { leavesCorner } from './disorders.ts';

type Remark = Pick<RatedMove, 'reason' | 'cells'>;

/** Why a move was marked down, or what is worth saying of one that cost little. */
export function remarkOn(position: Position, judgement: Judgement): Remark {
  const { grid, goal } = position.question;
  const { move, better, grade } = judgement;
  if (grade === 'best') return {};
  if (goal !== null && better.winsIn !== undefined && (better.winsIn === 0 || !move.winsIn)) {
    return { reason: { kind: 'misses-win', tile: goal }, cells: cellsOf(grid, largestOf(grid)) };
  }
  const comparison = comparisonOf(position, judgement);
  const defect = isMarkedDown(grade)
    ? causeOf(position, judgement)
    : givesUpCorner(position, move, better) && leavesCorner(comparison).at(0);
  return defect ? { reason: defect.reason, cells: cellsToMark(comparison, defect) } : {};
}
