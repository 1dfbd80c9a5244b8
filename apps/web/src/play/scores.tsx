import { formatCount, type PlayState, tileLabel } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Stat } from '../ui/stat.tsx';

export function Scores({ state }: { readonly state: PlayState }): ReactNode {
  const { game, best, change, revision } = state;
  const gained = change === 'move' && game.lastStep?.kind === 'move' ? game.lastStep.gained : 0;
  return (
    <dl className="stats">
      <Stat label="Score" value={formatCount(game.score)}>
        {gained > 0 && <span key={revision} className="gain" data-gain={gained} aria-hidden />}
      </Stat>
      <Stat label={game.assisted ? 'Assisted best' : 'Best'} value={formatCount(best)} />
      <Stat label="Moves" value={formatCount(game.moveCount)} />
      <Stat label="Goal" value={game.goal === null ? 'none' : tileLabel(game.goal, 6)} />
    </dl>
  );
}
