import { section } from '../section.ts';

/** The choices for a new game. */
export const formText = /* @__PURE__ */ section('form', {
  rules: 'Rules',
  endless: 'endless',
  noGoal: 'Play until nothing moves.',
  endsAtGoal: 'Reach {$tile} to win.',
  goesOn: 'Reach {$tile}, then play on.',
  spawner: 'New tiles',
  random: 'They land anywhere.',
  hard: 'One in four lands where it hurts most.',
  evil: 'Each lands where it hurts most.',
  fours: 'New 4s',
  twos: 'The other new tiles are 2s.',
});
