import type { Direction } from '@kibitz/engine';
import {
  describeHint,
  describeStep,
  formatCount,
  formatOdds,
  formatSize,
  type PlayState,
} from '@kibitz/play';
import type { ReactNode } from 'react';

interface Props {
  readonly state: PlayState;
  /** The move just tried, if it changed nothing. */
  readonly blocked: Direction | undefined;
}

/** Tells a screen reader what happened. Each sentence is read once, when it is added. */
export function Announcer({ state, blocked }: Props): ReactNode {
  const racing = state.aiMovesLeft === Infinity;
  const sentences = racing ? ['Autoplay is on.'] : sentencesFor(state, blocked);
  return (
    <div className="spoken" role="status" aria-atomic={false}>
      {sentences.map((sentence) => (
        <p key={racing ? sentence : `${state.revision} ${sentence}`}>{sentence}</p>
      ))}
    </div>
  );
}

function sentencesFor(state: PlayState, blocked: Direction | undefined): string[] {
  const { game, hint, warning, pending } = state;
  const best = hint?.moves[0];
  return [
    describeChange(state),
    warning?.since === state.revision && warning.text,
    best && `Best is ${best.direction}, with ${formatOdds(best.reach)} to reach ${hint.target}.`,
    hint && describeHint(hint),
    pending && `Moved ${pending.direction}. Choose the new tile’s cell.`,
    blocked && `Nothing moves ${blocked}.`,
    game.status === 'won' && `You win, with ${formatCount(game.score)} points.`,
    game.status === 'lost' && `No moves are left. Final score ${formatCount(game.score)}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}

function describeChange({ game, change }: PlayState): string {
  const score = `Score ${formatCount(game.score)}.`;
  if (change === 'undo') return `Taken back. ${score}`;
  if (change === 'goal') return 'Playing on without a goal.';
  if (change === 'batch') return `The AI has stopped. ${score}`;
  if (change === 'open' || change === 'resume') {
    return `A ${formatSize(game.settings.size)} game. ${score}`;
  }
  return describeStep(game);
}
