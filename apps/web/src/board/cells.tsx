// biome-ignore-all lint/a11y/useSemanticElements: no element has the grid roles by itself
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take focus, and their rows do not
// biome-ignore-all lint/suspicious/noArrayIndexKey: a cell is known by its place

import type { Board, Direction } from '@kibitz/engine';
import { formatSize, shellText } from '@kibitz/play';
import { type KeyboardEvent, memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { directionOfKey, useKeys } from '../input/keys.ts';
import { sizeOf } from './geometry.ts';
import { OFFSETS } from './offsets.ts';

interface Props {
  readonly board: Board;
  /** Makes the cells targets for a tap or Enter. The arrows then move among them unshifted. */
  readonly onPick: ((index: number) => void) | undefined;
}

export const Cells = memo(function Cells({ board, onPick }: Props): ReactNode {
  const { rows, cols } = sizeOf(board);
  const grid = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState(0);
  const [exploring, setExploring] = useState(false);
  const current = Math.min(visited, rows * cols - 1);
  const picking = onPick !== undefined;

  const enter = (): void => grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  useEffect(() => void (picking && enter()), [picking]);
  // Once the focus is on a cell, the grid hears these first.
  useKeys({
    'shift+arrow'() {
      setExploring(true);
      enter();
    },
  });

  function step(direction: Direction): void {
    const { x, y } = OFFSETS[direction];
    const row = grid.current?.children[Math.floor(current / cols) + y];
    (row?.children[(current % cols) + x] as HTMLElement | undefined)?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = directionOfKey(event.nativeEvent);
    const stepping = picking || (event.shiftKey && event.key.startsWith('Arrow'));
    if (direction) setExploring(stepping && !picking);
    if (direction && stepping) step(direction);
    else if (onPick && (event.key === 'Enter' || event.key === ' ')) onPick(current);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={grid}
      role="grid"
      className="cells"
      aria-label={shellText.board({ size: formatSize({ rows, cols }) })}
      data-picking={picking}
      data-exploring={picking || exploring}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => event.key === 'Tab' && setExploring(true)}
    >
      {board.map((values, row) => (
        <div role="row" key={row}>
          {values.map((value, col) => {
            const index = row * cols + col;
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the grid hears every cell's keys
              <div
                role="gridcell"
                key={col}
                tabIndex={index === current ? 0 : -1}
                aria-label={value ? undefined : shellText.empty()}
                onFocus={() => setVisited(index)}
                onClick={() => onPick?.(index)}
              >
                <span className="spoken">{value || ''}</span>
              </div>
            );
          })}
        </div>
      ))}
    </div>
  );
});
