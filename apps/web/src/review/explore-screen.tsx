import type { Direction } from '@kibitz/engine';
import {
  adviceText,
  boardText,
  commonText,
  describeStep,
  type Exploration,
  exploreText,
  markingsOf,
  type NewTile,
  shellText,
  spawnerText,
  startExploring,
  viewHint,
} from '@kibitz/play';
import { Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { lastStepOf, undoingTo } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { nudge } from '../board/nudge.ts';
import { useKeys } from '../input/keys.ts';
import { useMoves } from '../input/swipe.ts';
import { Spoken } from '../play/announcer.tsx';
import { MoveList } from '../play/move-list.tsx';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { Panel } from '../ui/panel.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { useWhose } from '../ui/whose.tsx';

const NEW_TILES: readonly NewTile[] = ['chance', 2, 4];

/** Plays on from a position with every move's value in sight. The game is not touched. */
export default function ExploreScreen({
  exploration,
}: {
  readonly exploration: Exploration;
}): ReactNode {
  const { engine, solver, view } = useServices();
  const [explorer] = useState(() => startExploring(engine, solver, exploration));
  const state = useObservable(explorer);
  const { game, pending, newTile, problem } = state;
  const whose = useWhose();
  const hint = state.hint && !pending ? viewHint(state.hint, whose) : undefined;
  const board = useRef<HTMLDivElement>(null);
  const animation = useMemo(
    () =>
      game.lastStep &&
      (game.canRedo ? undoingTo(game, -game.moveCount) : lastStepOf(game, game.moveCount)),
    [game],
  );
  useEffect(
    () => view.amend({ name: 'explore', exploration: explorer.saved() }),
    [view, explorer, game],
  );

  function move(direction: Direction): void {
    if (!explorer.move(direction)) nudge(board.current, direction);
  }

  function pick(index: number): void {
    if (newTile !== 'chance' && pending?.board.flat()[index] === 0)
      explorer.supplyTile({ index, value: newTile });
  }

  useMoves(move);
  useKeys({
    u: explorer.back,
    'ctrl+z': explorer.back,
    0: () => explorer.chooseTile('chance'),
    2: () => explorer.chooseTile(2),
    4: () => explorer.chooseTile(4),
  });
  const note = pending ? adviceText.chooseCell() : (problem ?? (!hint && commonText.thinking()));
  return (
    <main className="screen explore">
      <ScreenHeader title={exploreText.title()} />
      <div className="new-tile">
        <Choice
          label={adviceText.newTile()}
          options={NEW_TILES}
          value={newTile}
          format={(each) => (each === 'chance' ? spawnerText.random() : String(each))}
          onChange={explorer.chooseTile}
        />
      </div>
      <BoardView
        ref={board}
        board={pending?.board ?? game.board}
        animation={pending ? undefined : animation}
        markings={markingsOf(state)}
        onPick={pending && pick}
      />
      <Panel label={shellText.coach()} fits="always">
        {hint && <MoveList hint={hint} onMove={move} />}
        {note && <p className="bubble">{note}</p>}
        <DataStatus meanwhile={adviceText.weaker()} />
      </Panel>
      <div className="tools">
        <Button
          icon={Undo2}
          label={exploreText.stepBack()}
          shortcut="U"
          disabled={!game.canUndo && !pending}
          onClick={explorer.back}
        />
        <CopyButton label={exploreText.copyCode()} text={boardText(game.board)} />
      </div>
      <div className="spoken" role="status" aria-atomic={false}>
        <Spoken
          revision={game.moveCount}
          said={[describeStep(game), pending && note, hint?.text, hint?.outlook]}
        />
      </div>
    </main>
  );
}
