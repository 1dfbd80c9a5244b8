import { anotherLike, commonText, mayUndo, type PlayState, shellText } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly state: PlayState;
}

/** The ways on from a game that has ended. They take the tools' place, so that the board stays in sight. */
export function GameEnd({ state }: Props): ReactNode {
  const { controller, view } = useServices();
  const {
    game,
    notes: { daily, learning },
  } = state;
  const won = game.status === 'won';
  const review = (): void => view.show({ name: 'review', game });
  const playAgain = (): void => controller.newGame(anotherLike(game));
  const main = won ? controller.playOn : game.moveCount > 0 ? review : playAgain;
  useKeys({ enter: main });
  const button = (label: string, run: () => void): ReactNode => (
    <Button label={label} look={run === main ? 'primary' : 'plain'} onClick={run} />
  );
  return (
    <div className="tools">
      {won && button(shellText.keepGoing(), controller.playOn)}
      {game.moveCount > 0 && button(commonText.review(), review)}
      {!won && mayUndo(state) && game.canUndo && button(shellText.takeBack(), controller.undo)}
      {daily && button(shellText.share(), () => view.open({ name: 'daily' }))}
      {learning && button(shellText.nextStep(), () => view.show({ name: 'learn' }))}
      {!daily && !learning && button(shellText.playAgain(), playAgain)}
    </div>
  );
}
