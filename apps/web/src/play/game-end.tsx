import type { Game } from '@kibitz/engine';
import { anotherLike, formatCount } from '@kibitz/play';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.ts';
import { TileFace } from '../board/tile-face.tsx';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';

interface Props {
  readonly game: Game;
  readonly undo: boolean;
}

export function GameEnd({ game, undo }: Props): ReactNode {
  const { controller, view } = useServices();
  const won = game.status === 'won';
  const review = (): void => view.show({ name: 'review', game });
  const playAgain = (): void => controller.newGame(anotherLike(game));
  const { daily, learning } = controller.getState().notes;
  const main = won ? controller.playOn : game.moveCount > 0 ? review : playAgain;
  useKeys({ enter: main });
  return (
    <section className="game-end" data-status={game.status} aria-labelledby="game-end">
      <div>
        <TileFace value={game.maxTile} digits={7} />
        <h2 id="game-end">{won ? 'You win!' : 'Game over'}</h2>
        <p>{formatCount(game.score)} points</p>
        <div className="actions">
          {won && (
            <Button
              look="primary"
              label="Keep going"
              shortcut="Enter"
              onClick={controller.playOn}
            />
          )}
          {game.moveCount > 0 && (
            <Button look={won ? 'plain' : 'primary'} label="Review" shortcut="V" onClick={review} />
          )}
          {!won && undo && game.canUndo && <Button label="Take back" onClick={controller.undo} />}
          {daily && <Button label="Share" onClick={() => view.open({ name: 'daily' })} />}
          {learning && <Button label="Next step" onClick={() => view.show({ name: 'learn' })} />}
          {!daily && !learning && (
            <Button
              label="Play again"
              look={main === playAgain ? 'primary' : 'plain'}
              onClick={playAgain}
            />
          )}
        </div>
      </div>
    </section>
  );
}
