import type { Game, Review } from '@kibitz/engine';
import { makePuzzles } from '@kibitz/play';
import { Puzzle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useServices } from '../app/services.ts';
import { Button } from '../ui/button.tsx';
import { usePractice } from './use-practice.ts';

interface Props {
  readonly game: Game;
  /** Without one, it is the game in play. */
  readonly gameId: string | undefined;
  readonly review: Review;
}

export function MakePuzzles({ game, gameId, review }: Props): ReactNode {
  const { controller } = useServices();
  const practice = usePractice();
  const [outcome, setOutcome] = useState('');

  async function make(): Promise<void> {
    setOutcome('Checking the mistakes more deeply…');
    const id = gameId ?? controller.getState().gameId;
    setOutcome(await makePuzzles(practice, game, id, review.moves));
  }

  return (
    <div className="row">
      <Button icon={Puzzle} label="Make puzzles" onClick={make} />
      <p className="grow muted" aria-live="polite">
        {outcome}
      </p>
    </div>
  );
}
