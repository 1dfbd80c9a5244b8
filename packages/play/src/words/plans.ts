import type { Plan } from '@kibitz/engine';
import { planText } from '../catalogue/en/coach.ts';
/** What a move achieves, to follow a sentence that names it. */
export function describePlan(plan: Plan): string {
  switch (plan.kind) {
    case 'wins':
      return planText.wins(plan);
    case 'avoids-loss':
      return planText['avoids-loss']();
    case 'chains':
      return planText.chains(plan);
    case 'makes-room':
      return planText['makes-room'](plan);
    default:
      return planText[plan.kind](plan);
  }
}
