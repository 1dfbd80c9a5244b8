import type { Board } from '@kibitz/engine';
import { memo, type ReactNode } from 'react';
import { type Animation, spritesOf } from './sprites.ts';
import { TileFace } from './tile-face.tsx';

interface Props {
  readonly board: Board;
  readonly animation: Animation | undefined;
  readonly digits: number;
}

/** The picture of the tiles. Screen readers get `Cells`, which never lags behind an animation. */
export const Tiles = memo(function Tiles({ board, animation, digits }: Props): ReactNode {
  const cols = board[0].length;
  const x = (index: number): number => index % cols;
  const y = (index: number): number => Math.floor(index / cols);
  return (
    <div className="tiles" aria-hidden>
      {spritesOf(board, animation).map(({ key, value, from, to, effect }) => (
        <div
          key={key}
          className="tile"
          data-effect={effect}
          style={{ '--x': x(to), '--y': y(to), '--dx': x(from) - x(to), '--dy': y(from) - y(to) }}
        >
          <TileFace value={value} digits={digits} />
        </div>
      ))}
    </div>
  );
});
