import type { Direction } from '@kibitz/engine';
import {
  describeHint,
  describeOutlook,
  describeStep,
  formatCount,
  formatSize,
  oddsOf,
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
  const { game, hint, held, warning, pending } = state;
  const odds = hint?.best && oddsOf(hint.moves[0], hint);
  return [
    describeChange(state),
    warning?.since === state.revision && warning.text,
    held?.text,
    hint && describeHint(hint),
    odds && describeOutlook(odds),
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
