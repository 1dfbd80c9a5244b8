import { type Direction, type GradedMove, isMarkedDown, type Reason } from '@kibitz/engine';
import { coachText, verdictText } from '../catalogue/en/coach.ts';
import { sentences } from '../catalogue/join.ts';
import { describeFall, describeOutlook, type Odds, oddsOf, type Whose } from './odds.ts';
import { describePlan } from './plans.ts';
import { describeReason } from './reasons.ts';

/** With less chance than this, moves differ only in how long they last. */
export const HOPELESS = 0.005;

export interface Fault
  extends Pick<GradedMove, 'played' | 'best' | 'grade' | 'plan' | 'pointsLost'> {
  readonly reason?: Reason | undefined;
  /** After the best move, and after the one played. */
  readonly odds: readonly (Odds | undefined)[];
}

function oddsIn(verdict: GradedMove, whose?: Whose): Fault['odds'] {
  const { best, reaches, yours, yoursCost = 0, builds, buildsCost = 0 } = verdict;
  const better = {
    ...verdict,
    reach: reaches[best] ?? 0,
    ...(yours !== undefined && { yours: yours + yoursCost }),
    ...(builds && { builds: { ...builds, chance: Math.min(builds.chance + buildsCost, 1) } }),
  };
  return [better, verdict].map((move) => oddsOf(move, verdict, whose));
}

/** What was lost, where figures show it, and what the better move does. */
export function describeFault({
  played,
  best,
  grade,
  reason,
  plan,
  pointsLost,
  odds,
}: Fault): string {
  const [before, after] = odds;
  const points = Math.round(Number((pointsLost ?? 0).toPrecision(2)));
  return sentences(
    verdictText[grade]({ move: played }),
    reason && describeReason(reason),
    (before && after && describeFall(before, after)) ||
      (points > 0 && coachText.costPoints({ count: points })),
    coachText.wasBetter({ best }),
    plan && describePlan(plan),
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
  const { played: move, best, grade, reason, unsure, chance, cost } = verdict;
  if (unsure) return coachText.wasSafe({ move });
  if (isMarkedDown(grade)) return describeFault({ ...verdict, odds: oddsIn(verdict, whose) });
  if (reason) return sentences(describeNote(move, reason), coachText.wasBetter({ best }));
  if (Object.keys(verdict.reaches).length === 1) return coachText.wasOnly({ move });
  if (chance + cost < HOPELESS && !verdict.builds) return coachText.changedLittle({ move });
  const odds = oddsOf(verdict, verdict, whose);
  return sentences(verdictText[grade]({ move }), odds && describeOutlook(odds));
}
