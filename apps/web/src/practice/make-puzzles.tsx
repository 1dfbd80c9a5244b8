import { type OpenReview, puzzleText, screenText } from '@kibitz/play';
import { Puzzle } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { usePractice } from './use-practice.ts';

export function MakePuzzles({ opened }: { readonly opened: OpenReview }): ReactNode {
  const practice = usePractice();
  const [outcome, setOutcome] = useState('');

  async function make(): Promise<void> {
    setOutcome(puzzleText.checking());
    setOutcome(await opened.makePuzzles(practice));
  }

  return (
    <div className="row">
      <Button icon={Puzzle} label={screenText.makePuzzles()} onClick={make} />
      <p className="grow muted" aria-live="polite">
        {outcome}
      </p>
    </div>
  );
}
