import { dialogText, type GameSummary, language } from '@kibitz/play';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';

const PAGE_SIZE = 20;

interface Props {
  /** Undefined while they are read. */
  readonly games: readonly GameSummary[] | undefined;
  readonly row: (game: GameSummary) => ReactNode;
}

export function GameList({ games, row }: Props): ReactNode {
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul className="list" aria-label={dialogText.games()} aria-busy={!games}>
        {games?.slice(0, shown).map((game) => (
          <li key={game.id} className="row">
            {row(game)}
          </li>
        ))}
      </ul>
      {games && games.length > shown && (
        <Button label={dialogText.showMore()} onClick={() => setShown(shown + PAGE_SIZE)} />
      )}
    </>
  );
}

export function whenPlayed({ savedAt }: GameSummary): string {
  return new Date(savedAt).toLocaleString(
    navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language(),
    { dateStyle: 'medium', timeStyle: 'short' },
  );
}
