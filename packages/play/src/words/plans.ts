import type { Plan } from '@kibitz/engine';

/** What a move achieves, to follow "it" or the move's name. */
export function describePlan(plan: Plan): string {
  switch (plan.kind) {
    case 'wins':
      return plan.within === 1
        ? `makes ${plan.tile}`
        : `makes ${plan.tile} in ${plan.within} moves, whatever lands`;
    case 'avoids-loss':
      return 'leaves no way for the next tile to end the game';
    case 'takes-corner':
      return `puts the ${plan.tile} in a corner`;
    case 'keeps-corner':
      return `keeps the ${plan.tile} in its corner`;
    case 'guards-corner':
      return `stops the next tile from forcing the ${plan.tile} out`;
    case 'fills-row':
      return `fills the row that holds the ${plan.tile}`;
    case 'fills-column':
      return `fills the column that holds the ${plan.tile}`;
    case 'merges':
      return `merges two ${plan.tile}s`;
    case 'lines-up':
      return `brings two ${plan.tile}s together, ready to merge`;
    case 'chains':
      return `brings the ${plan.other} beside the ${plan.tile}`;
    case 'makes-room':
      return `makes room with ${plan.merges} merges`;
  }
}
