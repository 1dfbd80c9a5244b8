import { counted, formatCount, type GameSummary } from '@kibitz/play';
import type { ReactNode } from 'react';
import { TileFace } from '../board/tile-face.tsx';
import { describeKind } from '../ui/describe-kind.ts';

interface Props {
  readonly summary: Omit<GameSummary, 'id' | 'savedAt'>;
  /** When or where the game is from. */
  readonly origin: string;
}

export function GameLine({ summary, origin }: Props): ReactNode {
  const { maxTile, score, moveCount, status } = summary;
  return (
    <span className="game-line row grow">
      <TileFace value={maxTile} />
      <span className="grow">
        <strong>{formatCount(score)} points</strong>{' '}
        <span className="muted">
          {describeKind(summary)} · {counted(moveCount, 'move')}
        </span>{' '}
        <span className="muted">
          {origin}
          {status !== 'playing' && ` · ${status}`}
        </span>
      </span>
    </span>
  );
}
