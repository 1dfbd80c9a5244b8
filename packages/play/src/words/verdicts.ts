import {
  type Direction,
  type Grade,
  type GradedMove,
  isMarkedDown,
  type Reason,
} from '@kibitz/engine';
import { capitalized } from './moves.ts';
import { formatCount, formatOdds } from './numbers.ts';
import { describeReason } from './reasons.ts';

const VERDICTS: Readonly<Record<Grade, string>> = {
  best: 'the best move',
  good: 'a good move',
  inaccuracy: 'an inaccuracy',
  mistake: 'a mistake',
  blunder: 'a blunder',
};

/** With less chance than this, moves differ only in how long they last. */
export const HOPELESS = 0.005;
/** A smaller gap between two chances is noise, even where they round apart. */
const LEAST_GAP = 0.01;

type Fault = Pick<
  GradedMove,
  'played' | 'best' | 'grade' | 'reason' | 'target' | 'reach' | 'reaches' | 'pointsLost'
>;

/** The better move, with figures only where they show the difference. */
function describeBetter({ best, target, reach, reaches, pointsLost }: Fault): string {
  const better = capitalized(best);
  const [got, could] = [reach ?? 0, reaches?.[best] ?? 0];
  if (could - got >= LEAST_GAP && formatOdds(could) !== formatOdds(got)) {
    return `${better} had ${formatOdds(could)} to reach ${target}, against ${formatOdds(got)}.`;
  }
  if (!pointsLost) return `${better} was safer in the long run.`;
  const points = formatCount(Math.round(Number(pointsLost.toPrecision(2))));
  return `${better} was worth about ${points} points more.`;
}

export function describeFault(fault: Fault): string {
  const why = fault.reason ? `: it ${describeReason(fault.reason)}` : '';
  return `${capitalized(fault.played)} was ${VERDICTS[fault.grade]}${why}. ${describeBetter(fault)}`;
}

export function describeNote(played: Direction, reason: Reason): string {
  return `${capitalized(played)} cost little, but it ${describeReason(reason)}.`;
}

export function describeVerdict(verdict: GradedMove): string {
  const { played, best, grade, reason, unsure, chance, cost } = verdict;
  const move = capitalized(played);
  if (unsure) return `${move} was safe. With no danger in sight, the coach cannot rank moves.`;
  if (grade === 'good' && chance + cost < HOPELESS) {
    return `${move} changed little: the game was all but lost.`;
  }
  if (isMarkedDown(grade)) return describeFault(verdict);
  if (reason) return `${describeNote(played, reason)} ${capitalized(best)} was better.`;
  return `${move} was ${VERDICTS[grade]}.`;
}
