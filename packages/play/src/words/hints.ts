import type { Analysis } from '@kibitz/engine';
import { coachText } from '../catalogue/en/coach.ts';
import { sentences } from '../catalogue/join.ts';
import { describePlan } from './plans.ts';
import { describeReason } from './reasons.ts';
import { HOPELESS } from './verdicts.ts';

function describeBest({ moves, plan, unsure }: Analysis): string {
  const [{ direction: move, chance }] = moves;
  const why = plan && describePlan(plan);
  if (plan?.kind === 'wins') return sentences(coachText.isBest({ move }), why);
  if (moves.length === 1) return coachText.isOnly({ move });
  if (moves.every(({ risk }) => risk === 1)) return coachText.allLose();
  if (moves.every(({ grade }) => grade === 'best'))
    return sentences(coachText.allEqual({ move }), why);
  const praise = unsure
    ? coachText.noDanger
    : chance < HOPELESS
      ? coachText.holdsOut
      : coachText.isBest;
  return sentences(praise({ move }), why);
}

/** The most that is worth saying of the other moves. */
function describeOthers({ moves: [, ...others] }: Analysis): string | undefined {
  const { direction: move, reason } = others.find((other) => other.reason) ?? {};
  if (move && reason) return sentences(coachText.isWorse({ move }), describeReason(reason));
  const ties = others.filter(({ grade }) => grade === 'best');
  return ties.length > 0 && ties.length < others.length
    ? coachText.asGood({ move: ties[0].direction })
    : undefined;
}

function isImpossible({ moves }: Analysis): boolean {
  const mayGoOn = moves.some(({ risk, builds }) => risk < 1 && !builds);
  return mayGoOn && moves.every(({ reach }) => reach === 0);
}

/** What to play and why, from an analysis that was asked to `explain`. */
export function describeHint(analysis: Analysis): string {
  if (analysis.moves.length === 0) return coachText.noMove();
  return sentences(
    isImpossible(analysis) && coachText.impossible({ tile: analysis.target }),
    describeBest(analysis),
    analysis.plan?.kind !== 'wins' && describeOthers(analysis),
  );
}
