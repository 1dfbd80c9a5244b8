import type { Direction, Grade } from '@kibitz/engine';
import type { ReactNode } from 'react';
import { Arrow } from '../ui/arrow.tsx';

interface Props {
  readonly direction: Direction;
  readonly label: string;
  /** Without one, the marker is advice. */
  readonly grade?: Grade;
}

/** A move, drawn on the edge of the board that it pushes toward. */
export function Marker({ direction, label, grade }: Props): ReactNode {
  return (
    <div className="marker" data-direction={direction} data-grade={grade} aria-hidden>
      <strong>
        <Arrow direction={direction} />
        {label}
      </strong>
    </div>
  );
}
