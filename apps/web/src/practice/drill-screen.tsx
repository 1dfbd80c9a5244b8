import type { Direction } from '@kibitz/engine';
import {
  adviceText,
  commonText,
  type DrillAction,
  type DrillChoice,
  describeStep,
  practiceText,
  type Source,
  screenText,
  shellText,
} from '@kibitz/play';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { useServices } from '../app/services.ts';
import { lastStepOf } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { nudge } from '../board/nudge.ts';
import { useKeys, useSpentKey } from '../input/keys.ts';
import { useMoves } from '../input/swipe.ts';
import { Arrow } from '../ui/arrow.tsx';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemarkBubble } from '../ui/remark-bubble.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { Stat } from '../ui/stat.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { useDrill } from './use-drill.ts';
import { ValueList } from './value-list.tsx';
import './practice.css';

const ARROW_ORDER: readonly Direction[] = ['left', 'down', 'up', 'right'];

interface Props {
  readonly layerKey: number;
  readonly choice: DrillChoice;
}

/** A puzzle, a tutorial or an endgame. */
export default function DrillScreen({ layerKey, choice }: Props): ReactNode {
  const { controller, view } = useServices();
  const drill = useDrill(layerKey, choice);
  const state = useObservable(drill);
  const { title, text, stats, game, awaitsMove, grade, marks, values, lesson, source } = state;
  const board = useRef<HTMLDivElement>(null);
  const words = useRef<HTMLParagraphElement>(null);
  const [blocked, setBlocked] = useState<{ direction: Direction; state: unknown }>();
  const animation = useMemo(() => game?.lastStep && lastStepOf(game, game.moveCount), [game]);

  // The button that was pressed has gone, and a screen reader must not lose its place.
  useEffect(() => {
    if (document.activeElement === document.body) words.current?.focus({ preventScroll: true });
  }, [state]);

  useEffect(
    () => state.choice && view.amend({ name: 'drill', choice: state.choice }),
    [view, title],
  );

  function move(direction: Direction): void {
    if (!drill.getState().awaitsMove || drill.move(direction)) return;
    nudge(board.current, direction);
    setBlocked({ direction, state });
  }

  async function openGame({ gameId, move }: Source): Promise<void> {
    const game = await controller.loadGame(gameId);
    if (game) view.show({ name: 'review', game, gameId, startAt: move });
  }

  const actions: DrillAction[] = [
    ...(source ? [{ label: practiceText.itsGame(), key: 'g', run: () => openGame(source) }] : []),
    ...(state.actions ?? []),
    ...(state.isOver ? [{ label: practiceText.done(), key: 'enter', run: view.close }] : []),
  ];
  useSpentKey(`${awaitsMove} ${actions.map(({ label }) => label)}`);
  useMoves(move);
  useKeys({
    ...Object.fromEntries(actions.map(({ key, run }) => [key, run])),
    m: lesson && (() => view.open({ name: 'show-me', lesson })),
  });

  const buttons = actions.map(({ label, key, run }) => (
    <Button
      key={key}
      look={key === 'enter' ? 'primary' : 'plain'}
      label={label}
      shortcut={key === 'enter' ? 'Enter' : key.toUpperCase()}
      onClick={run}
    />
  ));
  return (
    <main className={`screen ${game ? 'drill' : 'practice'}`}>
      <ScreenHeader title={title} />
      <dl className="stats">
        {stats?.map(([label, value]) => (
          <Stat key={label} label={label} value={value} />
        ))}
      </dl>
      {game && (
        <BoardView
          ref={board}
          board={game.board}
          animation={animation}
          markings={{ marks, cells: state.cells }}
        />
      )}
      <Panel label={shellText.coach()} fits={title}>
        <RemarkBubble grade={grade} lesson={lesson}>
          <p ref={words} role="status" tabIndex={-1}>
            {text}
            <span className="spoken">
              {' '}
              {blocked?.state === state
                ? commonText.blocked({ move: blocked.direction })
                : game && describeStep(game)}
            </span>
          </p>
        </RemarkBubble>
        {values && <ValueList values={values} />}
        {state.awaitsAi && <DataStatus meanwhile={adviceText.coachWaits()} />}
        {awaitsMove && buttons.length > 0 && <div className="actions">{buttons}</div>}
      </Panel>
      <div className="tools">
        {awaitsMove
          ? ARROW_ORDER.map((direction) => (
              <button
                key={direction}
                type="button"
                className="button arrow"
                aria-label={screenText.move({ move: direction })}
                onClick={() => move(direction)}
              >
                <Arrow direction={direction} />
              </button>
            ))
          : buttons}
      </div>
    </main>
  );
}
