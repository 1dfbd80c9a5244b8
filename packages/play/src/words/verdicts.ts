import {
  type Direction,
  type Grade,
  type GradedMove,
  isMarkedDown,
  type Reason,
} from '@kibitz/engine';
import { capitalized } from './moves.ts';
import { formatCount } from './numbers.ts';
import { describeFall, describeOutlook, type Odds, oddsOf, type Whose } from './odds.ts';
import { describePlan } from './plans.ts';
import { describeReason } from './reasons.ts';

const VERDICTS: Readonly<Record<Grade, string>> = {
  best: 'as good as any move',
  good: 'a good move',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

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
  const why = reason ? `: it ${describeReason(reason)}` : '';
  const [before, after] = odds;
  const points = formatCount(Math.round(Number((pointsLost ?? 0).toPrecision(2))));
  return [
    `${capitalized(played)} was ${VERDICTS[grade]}${why}.`,
    (before && after && describeFall(before, after)) ||
      (pointsLost && `It cost about ${points} points.`),
    `${capitalized(best)} ${plan ? describePlan(plan) : 'was better'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Of a move that is held back. It leaves the better move for the player to find. */
export function describeWarning({ played, grade, reason }: GradedMove): string {
  const why = reason ? `: it ${describeReason(reason)}` : '';
  return `${capitalized(played)} would be ${VERDICTS[grade]}${why}. Move ${played} again to play it anyway.`;
}

export function describeNote(played: Direction, reason: Reason): string {
  return `${capitalized(played)} cost little, but it ${describeReason(reason)}.`;
}

export function describeVerdict(verdict: GradedMove, whose?: Whose): string {
  const { played, best, grade, reason, unsure, chance, cost } = verdict;
  const move = capitalized(played);
  if (unsure) return `${move} was safe. With no danger in sight, the coach cannot rank moves.`;
  if (isMarkedDown(grade)) return describeFault({ ...verdict, odds: oddsIn(verdict, whose) });
  if (reason) return `${describeNote(played, reason)} ${capitalized(best)} was better.`;
  if (Object.keys(verdict.reaches).length === 1) return `${move} was the only move.`;
  if (chance + cost < HOPELESS && !verdict.builds) {
    return `${move} changed little: the game was all but lost.`;
  }
  const odds = oddsOf(verdict, verdict, whose);
  const outlook = odds && describeOutlook(odds);
  return `${move} was ${VERDICTS[grade]}.${outlook ? ` ${outlook}` : ''}`;
}
