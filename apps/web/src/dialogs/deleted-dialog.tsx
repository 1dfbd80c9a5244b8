import { counted, DAYS_KEPT, type GameSummary } from '@kibitz/play';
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
      <p className="grow">Erase {counted(games?.length ?? 0, 'game')} for good?</p>
      <Button label="Erase" onClick={erase} />
      <Button label="Keep" onClick={() => setAsking(false)} />
    </>
  ) : (
    <Button label="Erase them now" onClick={() => setAsking(true)} />
  );

  return (
    <Sheet title="Deleted games" footer={games?.length ? footer : undefined}>
      <StoreProblems />
      <p className="muted">
        {games?.length === 0 && 'There are none. '}A deleted game can be brought back for{' '}
        {DAYS_KEPT} days.
      </p>
      <GameList
        games={games}
        row={(game) => (
          <>
            <GameLine summary={game} origin={whenPlayed(game)} />
            <Button look="icon" icon={Undo2} label="Bring back" onClick={() => bringBack(game)} />
          </>
        )}
      />
    </Sheet>
  );
}
