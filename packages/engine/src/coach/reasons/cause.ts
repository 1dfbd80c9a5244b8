// Finds why a move is worse than another, by mending each defect and valuing the board again.
import { faceValue } from '../../board/grid.ts';
import { BIT } from '../../core/effort.ts';
import { type Appraise, appraiser } from '../../search/appraise.ts';
import { GRAVE_RISK, type Judgement } from '../grading.ts';
import type { Position } from '../position.ts';
import { canEndWithin, forcesMove, opensGap } from './dangers.ts';
import { type Comparison, cellsToMark, type Defect, type Finder } from './defect.ts';
import {
  breaksChain,
  buries,
  leavesCorner,
  misplaces,
  missesMerge,
  opensEdge,
  partsPair,
} from './disorders.ts';

/** The plainest to a player go first. */
const CONCEPTS: readonly Finder[] = [
  canEndWithin(1),
  leavesCorner,
  canEndWithin(2),
  forcesMove,
  opensEdge,
  missesMerge,
  buries,
  partsPair,
  breaksChain,
  opensGap,
  canEndWithin(3),
];

const EFFORT = 3 * BIT;
/** Shares of the loss. A concept that wins back less than half may give way to a place. */
const ENOUGH = 0.5;
const LEAST = 0.1;
/** Two mends that differ by less are alike, for all that so short a look can tell. */
const MARGIN = 0.2;

export function comparisonOf(position: Position, { move, better }: Judgement): Comparison {
  const { question, after } = position;
  return {
    position,
    direction: move.direction,
    before: question.grid,
    played: after(move.direction),
    better: after(better.direction),
  };
}

/** The share of a move's loss that a mend wins back, as a look with this effort sees it. */
export function winningBack(
  position: Position,
  judgement: Judgement,
  effort: number,
): (mended: Defect['mended']) => number {
  const { core, question, strategy } = position;
  const { played, better } = comparisonOf(position, judgement);
  const appraise: Appraise = appraiser(core, question, strategy, effort);
  const [ofMove, ofBetter] = [judgement.move, judgement.better].map(
    ({ points, value }) => points ?? value,
  );
  // A shorter look than the judgement's may see little of the loss.
  const loss = Math.max(appraise(better) - appraise(played), (ofBetter - ofMove) / 2, 1e-12);
  return (mended) => (mended(appraise) - appraise(played)) / loss;
}

/** A tile that the move itself makes is not yet on the board that the player sees. */
function canBeMarked(comparison: Comparison, defect: Defect): boolean {
  const { reason } = defect;
  const holdsTile = (cell: number): boolean =>
    'tile' in reason && faceValue(comparison.before.cells[cell]) === reason.tile;
  return !('tile' in reason) || cellsToMark(comparison, defect).some(holdsTile);
}

export function causeOf(position: Position, judgement: Judgement): Defect | undefined {
  const comparison = comparisonOf(position, judgement);
  const isGamble = judgement.move.risk - judgement.better.risk >= GRAVE_RISK;
  const [gamble] = isGamble ? canEndWithin(1)(comparison) : [];
  if (gamble) return gamble;
  const shareOf = winningBack(position, judgement, EFFORT);
  let [cause, toBeat]: [Defect | undefined, number] = [undefined, LEAST];
  for (const find of [...CONCEPTS, misplaces]) {
    if (toBeat >= (find === misplaces ? ENOUGH + MARGIN : 1)) continue;
    const [found] = find(comparison)
      .filter((defect) => canBeMarked(comparison, defect))
      .map((defect) => ({ defect, share: shareOf(defect.mended) }))
      .sort((one, other) => other.share - one.share);
    if (found && Math.min(found.share, 1) > toBeat)
      [cause, toBeat] = [found.defect, found.share + MARGIN];
  }
  return cause;
}
