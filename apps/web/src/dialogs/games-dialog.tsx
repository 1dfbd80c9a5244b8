import type { Game } from '@kibitz/engine';
import {
  commonText,
  describeKind,
  describeSource,
  dialogText,
  formatCount,
  type GameSummary,
  screenText,
  tags,
} from '@kibitz/play';
import { Archive, ChartLine, Share2, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { GameLine } from './game-line.tsx';
import { GameList, whenPlayed } from './game-list.tsx';
import { SetAside } from './set-aside.tsx';
import { Sheet } from './sheet.tsx';
import { StoreProblems } from './store-problems.tsx';

export function GamesDialog(): ReactNode {
  const { controller, view } = useServices();
  const [games, setGames] = useState<readonly GameSummary[]>();
  useEffect(() => void controller.pastGames().then(setGames), [controller]);
  const scores = controller.bestScores().toSorted((one, other) => other.score - one.score);
  return (
    <Sheet
      title={dialogText.pastGames()}
      footer={
        <div className="actions grow">
          <Button
            icon={Trash2}
            label={dialogText.deleted()}
            onClick={() => view.open({ name: 'deleted' })}
          />
          <Button
            icon={Archive}
            label={dialogText.backup()}
            onClick={() => view.open({ name: 'backup' })}
          />
        </div>
      }
    >
      <StoreProblems />
      <GameList games={games} row={(summary) => <PastGame summary={summary} />} />
      {scores.length > 0 && (
        <section>
          <h3>{dialogText.bestScores()}</h3>
          <ul className="list">
            {scores.map((best) => (
              <li key={`${describeKind(best)} ${best.fourRate}`} className="row">
                <span className="grow">{describeKind(best)}</span>{' '}
                <strong>{formatCount(best.score)}</strong>
              </li>
            ))}
          </ul>
        </section>
      )}
      {games && <SetAside />}
    </Sheet>
  );
}

/** A deleted game keeps its row while the list is open, so that nothing moves under a finger. */
function PastGame({ summary }: { readonly summary: GameSummary }): ReactNode {
  const { controller, view } = useServices();
  const [deleted, setDeleted] = useState<boolean>();
  const { id: gameId, moveCount } = summary;
  const isCurrent = gameId === controller.getState().gameId;

  async function reopen(): Promise<void> {
    if (await controller.reopen(gameId)) view.showGame();
  }

  async function withGame(use: (game: Game) => void): Promise<void> {
    const game = await controller.loadGame(gameId);
    if (game) use(game);
  }

  function toggleDeleted(): void {
    if (deleted) controller.undeleteGame(gameId);
    else controller.deleteGame(summary);
    setDeleted(!deleted);
  }

  const when = isCurrent ? dialogText.onBoard() : whenPlayed(summary);
  const origin = tags(when, describeSource(summary.notes));
  return (
    <>
      <button
        type="button"
        className="grow"
        title={dialogText.open()}
        disabled={deleted}
        onClick={reopen}
      >
        <GameLine summary={summary} origin={deleted ? dialogText.deleted() : origin} />
      </button>
      <Button
        look="icon"
        icon={ChartLine}
        label={commonText.review()}
        disabled={deleted || moveCount === 0}
        onClick={() => withGame((game) => view.show({ name: 'review', game, gameId }))}
      />
      <Button
        look="icon"
        icon={Share2}
        label={screenText.share()}
        disabled={deleted}
        onClick={() => withGame((game) => view.open({ name: 'share', game, gameId }))}
      />
      <Button
        look="icon"
        icon={deleted ? Undo2 : Trash2}
        label={deleted ? dialogText.bringBack() : dialogText.delete()}
        active={deleted}
        disabled={isCurrent && !controller.wouldKeep()}
        onClick={toggleDeleted}
      />
    </>
  );
}
