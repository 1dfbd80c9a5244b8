import type { Game } from '@kibitz/engine';
import { describeKind, formatCount, type GameSummary } from '@kibitz/play';
import { ChartLine, Share2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { GameLine } from './game-line.tsx';
import { SetAside } from './set-aside.tsx';
import { Sheet } from './sheet.tsx';

const PAGE_SIZE = 20;

export function GamesDialog(): ReactNode {
  const { controller } = useServices();
  const [games, setGames] = useState<readonly GameSummary[]>();
  const [shown, setShown] = useState(PAGE_SIZE);
  useEffect(() => void controller.pastGames().then(setGames), [controller]);
  const scores = controller.bestScores().toSorted((one, other) => other.score - one.score);
  return (
    <Sheet title="Past games">
      <ul className="list" aria-label="Games" aria-busy={!games}>
        {games?.slice(0, shown).map((summary) => (
          <PastGame key={summary.id} summary={summary} />
        ))}
      </ul>
      {games && games.length > shown && (
        <Button label="Show more" onClick={() => setShown(shown + PAGE_SIZE)} />
      )}
      {scores.length > 0 && (
        <section>
          <h3>Best scores</h3>
          <ul className="list">
            {scores.map((best) => (
              <li key={describeKind(best)} className="row">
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

function PastGame({ summary }: { readonly summary: GameSummary }): ReactNode {
  const { controller, view } = useServices();
  const { id, savedAt, moveCount } = summary;
  const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

  async function reopen(): Promise<void> {
    await controller.reopen(id);
    view.showGame();
  }

  /** A game that cannot be read leaves a notice, which the dialog would hide. */
  async function withGame(use: (game: Game) => void): Promise<void> {
    const game = await controller.loadGame(id);
    if (game) use(game);
    else view.close();
  }

  return (
    <li className="row">
      <button type="button" className="grow" title="Play on" onClick={reopen}>
        <GameLine
          summary={summary}
          origin={id === controller.getState().gameId ? 'On the board now' : when}
        />
      </button>
      <Button
        look="icon"
        icon={ChartLine}
        label="Review"
        disabled={moveCount === 0}
        onClick={() => withGame((game) => view.show({ name: 'review', game }))}
      />
      <Button
        look="icon"
        icon={Share2}
        label="Share and export"
        onClick={() => withGame((game) => view.open({ name: 'share', game }))}
      />
    </li>
  );
}
