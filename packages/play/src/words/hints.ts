import type { Analysis } from '@kibitz/engine';
import { capitalized } from './moves.ts';
import { describePlan } from './plans.ts';
import { describeReason } from './reasons.ts';
import { HOPELESS } from './verdicts.ts';

function describeBest({ moves, plan, unsure }: Analysis): string {
  const [best] = moves;
  const name = capitalized(best.direction);
  if (plan?.kind === 'wins') return `${name} ${describePlan(plan)}.`;
  if (moves.length === 1) return `${name} is the only move.`;
  if (moves.every(({ risk }) => risk === 1)) return 'Every move ends the game.';
  const why = plan ? `: it ${describePlan(plan)}` : '';
  if (unsure) return `No move is in danger yet. ${name} is the AI’s pick${why}.`;
  return `${name} ${best.chance < HOPELESS ? 'holds out' : 'is'} best${why}.`;
}

/** The most that is worth saying of the other moves. */
function describeOthers({ moves: [best, ...others], next }: Analysis): string | undefined {
  const hasty = best.yours !== 1 && others.find(({ yours }) => yours === 1);
  if (hasty) return `${capitalized(hasty.direction)} makes ${next} now, but that can wait.`;
  const { direction, reason } = others.find((move) => move.reason) ?? {};
  return direction && reason && `${capitalized(direction)} ${describeReason(reason)}.`;
}

function isImpossible({ moves }: Analysis): boolean {
  const mayGoOn = moves.some(({ risk, builds }) => risk < 1 && !builds);
  return mayGoOn && moves.every(({ reach }) => reach === 0);
}

/** What to play and why, from an analysis that was asked to `explain`. */
export function describeHint(analysis: Analysis): string {
  if (analysis.moves.length === 0) return 'No move is left.';
  return [
    isImpossible(analysis) && `${analysis.target} is impossible on this board.`,
    describeBest(analysis),
    analysis.plan?.kind !== 'wins' && describeOthers(analysis),
  ]
    .filter(Boolean)
    .join(' ');
}
