import type { Board } from '@kibitz/engine';
import type { Markings } from '@kibitz/play';
import { type ReactNode, type Ref, useLayoutEffect, useRef, useState } from 'react';
import { Cells } from './cells.tsx';
import { fitBoard, type Room, sizeOf } from './geometry.ts';
import { Marker } from './marker.tsx';
import { Rings } from './rings.tsx';
import type { Animation } from './sprites.ts';
import { Tiles } from './tiles.tsx';
import './board.css';

interface Props {
  readonly board: Board;
  readonly animation?: Animation | undefined;
  readonly markings?: Partial<Markings>;
  readonly onPick?: ((index: number) => void) | undefined;
  readonly ref?: Ref<HTMLDivElement>;
  /** Drawn over the tiles. */
  readonly children?: ReactNode;
}

/** A board, as large as fits the room that it is given. */
export function BoardView(props: Props): ReactNode {
  const { board, animation, markings, onPick, ref, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = (): void =>
      setRoom({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const { tile, gap, rim, digits } = fitBoard(sizeOf(board), room);
  return (
    <div ref={frame} className="board-frame">
      <div
        ref={ref}
        className="board"
        style={{ '--tile': `${tile}px`, '--gap': `${gap}px`, '--rim': `${rim}px` }}
      >
        <Cells board={board} onPick={onPick} />
        <Tiles board={board} animation={animation} digits={digits} />
        {markings?.cells && <Rings cells={markings.cells} cols={board[0].length} />}
        {markings?.marks?.map((mark) => (
          <Marker key={mark.direction} {...mark} />
        ))}
        {children}
      </div>
    </div>
  );
}
