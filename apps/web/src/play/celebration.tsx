import { watchMoments } from '@kibitz/play';
import { type ReactNode, useEffect } from 'react';
import { useServices } from '../app/services.ts';
import { tileColours } from '../board/colours.ts';
import { TileFace } from '../board/tile-face.tsx';
import { useObservable } from '../ui/use-observable.ts';
import './celebration.css';

const CONFETTI = { win: 48, tile: 16, best: 16 };

/** One for the page, so that a return to the game's screen does not mark a moment again. */
let moments: ReturnType<typeof watchMoments> | undefined;

/** Marks a moment over the board, for a few seconds and in no move's way. */
export default function Celebration({
  onNewBest,
}: {
  readonly onNewBest: (isNewBest: boolean) => void;
}): ReactNode {
  const { controller } = useServices();
  moments ??= watchMoments(controller);
  const { moment, isNewBest } = useObservable(moments);
  useEffect(() => onNewBest(isNewBest), [onNewBest, isNewBest]);
  return (
    <div className="celebration" aria-live="polite">
      {moment && (
        <div key={moment.title} data-moment={moment.kind}>
          {Array.from({ length: CONFETTI[moment.kind] }, (_, piece) => piece).map((piece) => (
            <i
              key={piece}
              style={{
                ...tileColours(2 ** (3 + (piece % 9))),
                '--piece': piece,
                '--far': (piece * 0.618) % 1,
              }}
            />
          ))}
          {moment.kind === 'win' && (
            <span aria-hidden>
              <TileFace value={moment.tile} digits={7} />
            </span>
          )}
          <strong>{moment.title}</strong>
        </div>
      )}
    </div>
  );
}
