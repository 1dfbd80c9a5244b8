import type { Board, Size } from '@kibitz/engine';
import { adviseOn, screenText, tileLabel } from '@kibitz/play';
import { type ReactNode, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { BoardView } from '../board/board-view.tsx';
import { sizeOf } from '../board/geometry.ts';
import { useKeys } from '../input/keys.ts';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { SizeSteppers } from '../ui/size-steppers.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { changesBetween, newTileIn, overlaid, painted, resized } from './draft.ts';
import { BRUSHES, Palette } from './palette.tsx';
import './editor.css';

interface Props {
  readonly purpose: 'edit' | 'advise';
  readonly draft: Board | undefined;
}

/** Works on a draft, so that the game changes only when the player says so. */
export default function EditorScreen({ purpose, draft }: Props): ReactNode {
  const { controller, view } = useServices();
  const { game, pending } = controller.getState();
  const shown = pending?.board ?? game.board;
  const [board, setBoard] = useState(draft ?? shown);
  /** Holds the tiles that a smaller size has cut off, until a larger one brings them back. */
  const [uncut, setUncut] = useState(board);
  useEffect(() => view.amend({ name: 'editor', purpose, draft: board }), [view, purpose, board]);
  const [brush, setBrush] = useState(2);
  const changes = changesBetween(shown, board);
  const empty = board.flat().every((value) => value === 0);
  const advise = purpose === 'advise';

  function stepBrush(by: number): void {
    setBrush((old) => BRUSHES[BRUSHES.indexOf(old) + by] ?? old);
  }

  function resize(size: Size): void {
    const whole = overlaid(board, uncut);
    setUncut(whole);
    setBoard(resized(whole, size));
  }

  function clear(): void {
    const blank = resized([], sizeOf(board));
    setUncut(blank);
    setBoard(blank);
  }

  function apply(): void {
    if (changes?.length) {
      // The adviser's move that waits for its tile is made first, so that it keeps its points.
      if (pending) controller.supplyTile(newTileIn(pending.board, board));
      controller.place(...(changesBetween(controller.getState().game.board, board) ?? []));
    }
    view.showGame();
  }

  function start(): void {
    const { rules, fourRate, spawner } = game.settings;
    if (!advise) controller.newGame({ rules, fourRate, spawner, board });
    else if (changes?.length !== 0) adviseOn(controller, { board });
    // Advice on the very same board goes on with the game that it belongs to.
    else if (!pending) controller.setAdvising(true);
    view.showGame();
  }

  useKeys({ '+': () => stepBrush(1), '=': () => stepBrush(1), '-': () => stepBrush(-1) });

  return (
    <main className="screen editor">
      <ScreenHeader title={advise ? screenText.copyBoard() : screenText.editBoard()}>
        <Button label={screenText.clear()} onClick={clear} />
      </ScreenHeader>
      <div className="size">
        <SizeSteppers size={sizeOf(board)} onChange={resize} />
      </div>
      <BoardView
        board={board}
        onPick={(index) => setBoard((old) => painted(old, { index, value: brush }))}
      />
      <Panel label={screenText.tiles()} fits="always">
        <Palette brush={brush} onChange={setBrush} />
        <div className="row">
          <Stepper
            label={screenText.tile()}
            options={BRUSHES}
            value={brush}
            format={(value) => (value ? tileLabel(value, 7) : screenText.noTile())}
            onChange={setBrush}
          />
          <p className="muted grow">{screenText.paint()}</p>
        </div>
      </Panel>
      <div className="tools">
        <Button
          look={advise || !changes ? 'primary' : 'plain'}
          label={advise ? screenText.advise() : screenText.startGame()}
          disabled={empty}
          onClick={start}
        />
        {!advise && changes && (
          <Button look="primary" label={screenText.apply()} disabled={empty} onClick={apply} />
        )}
      </div>
    </main>
  );
}
