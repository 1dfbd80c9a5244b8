import type { Board, Direction } from '@kibitz/engine';
import { type ReactNode, type Ref, useLayoutEffect, useRef, useState } from 'react';
import { watchSwipe } from '../input/swipe.ts';
import { Cells } from './cells.tsx';
import { fitBoard, type Room, sizeOf } from './geometry.ts';
import { Rings } from './rings.tsx';
import type { Animation } from './sprites.ts';
import { Tiles } from './tiles.tsx';
import './board.css';

interface Props {
  readonly board: Board;
  readonly animation?: Animation | undefined;
  /** The cells that the coach's words are about. */
  readonly ringed?: readonly number[] | undefined;
  readonly onSwipe?: ((direction: Direction) => void) | undefined;
  readonly onPick?: ((index: number) => void) | undefined;
  readonly ref?: Ref<HTMLDivElement>;
  /** Drawn over the tiles. */
  readonly children?: ReactNode;
}

/** A board, as large as fits the room that it is given. */
export function BoardView(props: Props): ReactNode {
  const { board, animation, ringed, onSwipe, onPick, ref, children } = props;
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
    <div
      ref={frame}
      className="board-frame"
      onPointerDown={(event) => onSwipe && watchSwipe(event.nativeEvent, onSwipe)}
    >
      <div
        ref={ref}
        className="board"
        style={{ '--tile': `${tile}px`, '--gap': `${gap}px`, '--rim': `${rim}px` }}
      >
        <Cells board={board} onPick={onPick} />
        <Tiles board={board} animation={animation} digits={digits} />
        {ringed && <Rings cells={ringed} cols={board[0].length} />}
        {children}
      </div>
    </div>
  );
}
