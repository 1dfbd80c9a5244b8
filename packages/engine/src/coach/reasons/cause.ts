// Finds why a move is worse than another, by mending each defect and valuing the board again.
import { BIT } from '../../core/effort.ts';
import { type Appraise, appraiser } from '../../search/appraise.ts';
import type { Judgement } from '../judge.ts';
import type { Position } from '../position.ts';
import { canEndWithin, forcesMove, opensGap } from './dangers.ts';
import type { Comparison, Defect, Finder } from './defect.ts';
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
/** Beside so much more risk of losing at once, no player would take another reason. */
const GRAVE_RISK = 0.25;

export function comparisonOf(position: Position, { move, better }: Judgement): Comparison {
  const { question, after } = position;
  return {
    position,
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
      .map((defect) => ({ defect, share: shareOf(defect.mended) }))
      .sort((one, other) => other.share - one.share);
    if (found && Math.min(found.share, 1) > toBeat)
      [cause, toBeat] = [found.defect, found.share + MARGIN];
  }
  return cause;
}
