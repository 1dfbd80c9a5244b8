import { counted, describeKind, formatCount, type GameProgress } from '@kibitz/play';
import type { ReactNode } from 'react';
import { TileFace } from '../board/tile-face.tsx';

interface Props {
  readonly summary: GameProgress;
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
