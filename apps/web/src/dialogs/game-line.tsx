import { commonText, describeKind, describeResult, type GameProgress, tags } from '@kibitz/play';
import type { ReactNode } from 'react';
import { TileFace } from '../board/tile-face.tsx';

interface Props {
  readonly summary: GameProgress;
  /** When or where the game is from. */
  readonly origin: string;
}

export function GameLine({ summary, origin }: Props): ReactNode {
  const { maxTile, score, moveCount } = summary;
  return (
    <span className="game-line row grow">
      <TileFace value={maxTile} />
      <span className="grow">
        <strong>{commonText.pointCount({ count: score })}</strong>{' '}
        <span className="muted">
          {tags(describeKind(summary), commonText.moveCount({ count: moveCount }))}
        </span>{' '}
        <span className="muted">{tags(origin, describeResult(summary))}</span>
      </span>
    </span>
  );
}
