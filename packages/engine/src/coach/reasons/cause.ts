// Finds why a move is worse than another, by mending each defect and valuing the board again.
import { faceValue } from '../../board/grid.ts';
import { BIT, LEAST_EFFORT } from '../../core/effort.ts';
import { appraiser } from '../../search/appraise.ts';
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
const FINDERS: readonly Finder[] = [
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
  misplaces,
];

/** More of either finds hardly any better reasons, and makes a late hint several times slower. */
const CHECK = { suspects: 3, effort: 4 * BIT };
/** Shares of the loss. The first mend to win back `enough` is the cause, or else the best above `least`. */
const WON_BACK = { enough: 0.5, least: 0.1 };

export function comparisonOf(position: Position, { move, better }: Judgement): Comparison {
  const { question, after } = position;
  return {
    position,
    direction: move.direction,
    betterDirection: better.direction,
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
  const appraise = appraiser(core, question, strategy, effort);
  const [ofMove, ofBetter] = [judgement.move, judgement.better].map(
    ({ points, value }) => points ?? value,
  );
  // A shorter look than the judgement's may see little of the loss.
  const loss = Math.max(appraise(better) - appraise(played), (ofBetter - ofMove) / 2, 1e-12);
  return (mended) => (mended(appraise) - appraise(played)) / loss;
}

/** A tile that the move itself makes is not yet on the board that the player sees. */
function canBeMarked(comparison: Comparison, defect: Defect): boolean {
  const { tile, other }: { kind: string; tile?: number; other?: number } = defect.reason;
  const { cells } = comparison.before;
  const marked = cellsToMark(comparison, defect).map((cell) => faceValue(cells[cell]));
  return [tile, other].every((named) => named === undefined || marked.includes(named));
}

export function causeOf(position: Position, judgement: Judgement): Defect | undefined {
  const comparison = comparisonOf(position, judgement);
  const isGamble = judgement.move.risk - judgement.better.risk >= GRAVE_RISK;
  const [gamble] = isGamble ? canEndWithin(1)(comparison) : [];
  if (gamble) return gamble;

  // A glance orders the defects of one kind, and a longer look checks the likeliest.
  const glance = appraiser(position.core, position.question, position.strategy, LEAST_EFFORT);
  const shareOf = winningBack(position, judgement, CHECK.effort);
  let [cause, most]: [Defect | undefined, number] = [undefined, WON_BACK.least];
  for (const find of FINDERS) {
    const suspects = find(comparison)
      .filter((defect) => canBeMarked(comparison, defect))
      .map((defect) => ({ defect, worth: defect.mended(glance) }))
      .sort((one, other) => other.worth - one.worth);
    for (const { defect } of suspects.slice(0, CHECK.suspects)) {
      const share = shareOf(defect.mended);
      if (share >= WON_BACK.enough) return defect;
      if (share > most) [cause, most] = [defect, share];
    }
  }
  return cause;
}
