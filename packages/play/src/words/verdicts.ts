import {
  type Direction,
  type Grade,
  type GradedMove,
  isMarkedDown,
  type Plan,
  type Reason,
} from '@kibitz/engine';
import { coachText, verdictText } from '../catalogue/en/coach.ts';
import { sentences } from '../catalogue/join.ts';
import { describeFall, describeOutlook, type Odds, oddsOf, type Whose } from './odds.ts';
import { describePlan } from './plans.ts';
import { describeReason } from './reasons.ts';

/** With less chance than this, moves differ only in how long they last. */
export const HOPELESS = 0.005;

export interface Fault extends Pick<GradedMove, 'played' | 'best'> {
  readonly grade: Grade;
  readonly reason?: Reason | undefined;
  /** What the better move achieves, and this one does not. */
  readonly plan?: Plan | undefined;
  readonly odds: Odds | undefined;
  /** Whether a table has the better move's chance. */
  readonly wasExact: boolean;
}

/** By the kind of a reason, the plan that is only its opposite. */
const OPPOSITES: Partial<Record<Reason['kind'], Plan['kind']>> = {
  'leaves-corner': 'keeps-corner',
  'misses-corner': 'takes-corner',
  'forces-move': 'guards-corner',
  'misses-merge': 'merges',
  'parts-pair': 'lines-up',
  'breaks-chain': 'chains',
};

/** Beside a move that can end the game, the better one's merit is that it is safer. */
const RISKS: readonly Reason['kind'][] = ['loses', 'risks-loss', 'raises-risk', 'risks-trap'];

function addsTo(plan: Plan, reason: Reason | undefined): boolean {
  if (!reason || plan.kind === 'wins') return true;
  if (RISKS.includes(reason.kind)) return false;
  const tileOf = (said: Plan | Reason): number => ('tile' in said ? said.tile : 0);
  return OPPOSITES[reason.kind] !== plan.kind || tileOf(reason) !== tileOf(plan);
}

/** What was lost, where figures show it, and what the better move does. */
export function describeFault({
  played,
  best,
  grade,
  reason,
  plan,
  odds,
  wasExact,
}: Fault): string {
  return sentences(
    verdictText[grade]({ move: played }),
    reason && describeReason(reason),
    odds && describeFall(odds, wasExact),
    coachText.wasBetter({ best }),
    plan && addsTo(plan, reason) && describePlan(plan),
  );
}

/** Of a move that is held back. It leaves the better move for the player to find. */
export function describeWarning({ played: move, grade, reason }: GradedMove): string {
  const warning = grade === 'blunder' ? coachText.wouldBeBlunder : coachText.wouldBeMistake;
  return sentences(warning({ move }), reason && describeReason(reason));
}

export function describeNote(move: Direction, reason: Reason): string {
  return sentences(coachText.costLittle({ move }), describeReason(reason));
}

export function describeVerdict(verdict: GradedMove, whose?: Whose): string {
  const { played: move, best, grade, reason, chance, cost } = verdict;
  if (!grade) return coachText.wasSafe({ move });
  const odds = oddsOf(verdict, verdict, whose);
  if (isMarkedDown(grade))
    return describeFault({ ...verdict, grade, odds, wasExact: verdict.exact === true });
  if (reason) return sentences(describeNote(move, reason), coachText.wasBetter({ best }));
  if (Object.keys(verdict.reaches).length === 1) return coachText.wasOnly({ move });
  if (chance + cost < HOPELESS && !verdict.builds) return coachText.changedLittle({ move });
  return sentences(verdictText[grade]({ move }), odds && describeOutlook(odds));
}
