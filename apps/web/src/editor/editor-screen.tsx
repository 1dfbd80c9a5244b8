import type { Board } from '@kibitz/engine';
import { adviseOn, tileLabel } from '@kibitz/play';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { BoardView } from '../board/board-view.tsx';
import { sizeOf } from '../board/geometry.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { SizeSteppers } from '../ui/size-steppers.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { changesBetween, painted, resized } from './draft.ts';
import { BRUSHES, Palette } from './palette.tsx';
import './editor.css';

interface Props {
  readonly purpose: 'edit' | 'advise';
  readonly draft: Board | undefined;
}

/** Works on a draft, so that the game changes only when the player says so. */
export default function EditorScreen({ purpose, draft }: Props): ReactNode {
  const { controller, view } = useServices();
  const { game } = controller.getState();
  const [board, setBoard] = useState(draft ?? game.board);
  useEffect(() => view.keepDraft(board), [view, board]);
  const [brush, setBrush] = useState(2);
  const changes = changesBetween(game.board, board);
  const empty = board.flat().every((value) => value === 0);
  const advise = purpose === 'advise';

  function stepBrush(by: number): void {
    setBrush((old) => BRUSHES[BRUSHES.indexOf(old) + by] ?? old);
  }

  function apply(): void {
    controller.place(...(changes ?? []));
    view.showGame();
  }

  function start(): void {
    const { rules, fourRate, spawner } = game.settings;
    if (!advise) controller.newGame({ rules, fourRate, spawner, board });
    // Advice on the very same board goes on with the game that it belongs to.
    else if (changes?.length === 0) controller.setAdvising(true);
    else adviseOn(controller, { board });
    view.showGame();
  }

  useKeys({ '+': () => stepBrush(1), '=': () => stepBrush(1), '-': () => stepBrush(-1) });

  return (
    <main className="screen editor">
      <ScreenHeader title={advise ? 'Copy your board' : 'Edit board'}>
        <Button label="Clear" onClick={() => setBoard(resized([], sizeOf(board)))} />
      </ScreenHeader>
      <div className="size">
        <SizeSteppers size={sizeOf(board)} onChange={(size) => setBoard(resized(board, size))} />
      </div>
      <BoardView
        board={board}
        onPick={(index) => setBoard((old) => painted(old, { index, value: brush }))}
      />
      <section className="panel" aria-label="Tiles">
        <Palette brush={brush} onChange={setBrush} />
        <div className="row">
          <Stepper
            label="Tile"
            options={BRUSHES}
            value={brush}
            format={(value) => (value ? tileLabel(value, 7) : 'none')}
            onChange={setBrush}
          />
          <p className="muted grow">Tap a cell to fill it, and again to clear it.</p>
        </div>
      </section>
      <div className="tools actions">
        <Button
          look={advise || !changes ? 'primary' : 'plain'}
          label={advise ? 'Start advising' : 'Start a new game'}
          disabled={empty}
          onClick={start}
        />
        {!advise && changes && (
          <Button look="primary" label="Apply" disabled={empty} onClick={apply} />
        )}
      </div>
    </main>
  );
}
