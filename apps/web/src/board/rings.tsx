import type { ReactNode } from 'react';

interface Props {
  /** Counted row by row. */
  readonly cells: readonly number[];
  readonly cols: number;
}

/** Marks the cells that the coach's words are about. */
export function Rings({ cells, cols }: Props): ReactNode {
  return (
    <div className="tiles" aria-hidden>
      {cells.map((cell) => (
        <i
          key={cell}
          className="ring"
          style={{ '--x': cell % cols, '--y': Math.floor(cell / cols) }}
        />
      ))}
    </div>
  );
}
