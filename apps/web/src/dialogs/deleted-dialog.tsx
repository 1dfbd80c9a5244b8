import { DAYS_KEPT, dialogText, type GameSummary, sentences } from '@kibitz/play';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { GameLine } from './game-line.tsx';
import { GameList, whenPlayed } from './game-list.tsx';
import { Sheet } from './sheet.tsx';
import { StoreProblems } from './store-problems.tsx';

export function DeletedDialog(): ReactNode {
  const { controller } = useServices();
  const [games, setGames] = useState<readonly GameSummary[]>();
  const [asking, setAsking] = useState(false);
  useEffect(() => void controller.deletedGames().then(setGames), [controller]);

  function bringBack({ id }: GameSummary): void {
    controller.undeleteGame(id);
    setGames(games?.filter((game) => game.id !== id));
  }

  async function erase(): Promise<void> {
    setAsking(false);
    await controller.eraseGames(games?.map(({ id }) => id) ?? []);
    setGames(await controller.deletedGames());
  }

  const footer = asking ? (
    <>
      <p className="grow">{dialogText.askErase({ count: games?.length ?? 0 })}</p>
      <Button label={dialogText.erase()} onClick={erase} />
      <Button label={dialogText.keep()} onClick={() => setAsking(false)} />
    </>
  ) : (
    <Button label={dialogText.eraseAll()} onClick={() => setAsking(true)} />
  );

  return (
    <Sheet title={dialogText.deletedGames()} footer={games?.length ? footer : undefined}>
      <StoreProblems />
      <p className="muted">
        {sentences(
          games?.length === 0 && dialogText.noneDeleted(),
          dialogText.daysKept({ count: DAYS_KEPT }),
        )}
      </p>
      <GameList
        games={games}
        row={(game) => (
          <>
            <GameLine summary={game} origin={whenPlayed(game)} />
            <Button
              look="icon"
              icon={Undo2}
              label={dialogText.bringBack()}
              onClick={() => bringBack(game)}
            />
          </>
        )}
      />
    </Sheet>
  );
}
