import type { GameView, PlayState } from '@kibitz/play';
import type { ReactNode } from 'react';
import { Stat } from '../ui/stat.tsx';

interface Props {
  readonly state: PlayState;
  readonly stats: GameView['stats'];
}

export function Scores({ state: { game, change, revision }, stats }: Props): ReactNode {
  const gained = change === 'move' && game.lastStep?.kind === 'move' ? game.lastStep.gained : 0;
  return (
    <dl className="stats">
      {Object.entries(stats).map(([name, [label, value]]) => (
        <Stat key={name} name={name} label={label} value={value}>
          {name === 'score' && gained > 0 && (
            <span key={revision} className="gain" data-gain={gained} aria-hidden />
          )}
        </Stat>
      ))}
    </dl>
  );
}
