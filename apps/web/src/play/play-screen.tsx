import { DIRECTIONS, type Direction } from '@kibitz/engine';
import { mayUndo, type PlayState } from '@kibitz/play';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { DataStatus } from '../ai/data-status.tsx';
import { animationPace } from '../app/appearance.ts';
import { useServices } from '../app/services.ts';
import { lastStepOf, undoingTo } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { Marker } from '../board/marker.tsx';
import { nudge } from '../board/nudge.ts';
import type { Animation } from '../board/sprites.ts';
import { useKeys } from '../input/keys.ts';
import { Destinations } from '../ui/destinations.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { AiSteppers } from './ai-controls.tsx';
import { Announcer } from './announcer.tsx';
import { GameEnd } from './game-end.tsx';
import { PlayHeader } from './play-header.tsx';
import { Remark } from './remark.tsx';
import { Scores } from './scores.tsx';
import { Tools } from './tools.tsx';
import { useTileEntry } from './use-tile-entry.ts';
import './play.css';

/** At any faster pace, tiles would be sent off again before they arrive. */
const SHORTEST_ANIMATED_DELAY = 100;

export function PlayScreen(): ReactNode {
  const { controller, view } = useServices();
  const state = useObservable(controller);
  const { game, hint, held, pending, revision } = state;
  const board = useRef<HTMLDivElement>(null);
  const [blocked, setBlocked] = useState<{ direction: Direction; revision: number }>();
  const entry = useTileEntry(pending);
  // An animation lasts for its revision, whatever else changes meanwhile.
  const animation = useMemo(() => animationOf(state), [revision]);

  function move(direction: Direction): void {
    if (controller.move(direction)) return;
    nudge(board.current, direction);
    setBlocked({ direction, revision: controller.getState().revision });
  }

  useKeys({
    ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, () => move(direction)])),
    p: () => view.show({ name: 'editor', purpose: 'edit' }),
    v: () => game.moveCount > 0 && view.show({ name: 'review', game }),
    g: () => view.open({ name: 'games' }),
    t: () => view.show({ name: 'practice' }),
    y: () => view.show({ name: 'progress' }),
    '?': () => view.open({ name: 'help' }),
    2: () => entry.setValue(2),
    4: () => entry.setValue(4),
  });

  return (
    <main className="screen play">
      <PlayHeader />
      <Scores state={state} />
      <BoardView
        ref={board}
        board={pending?.board ?? game.board}
        animation={pending ? undefined : animation}
        ringed={pending ? undefined : (held ?? hint?.moves.find(({ reason }) => reason))?.cells}
        onSwipe={move}
        onPick={entry.pick}
      >
        {hint?.best && !pending && <Marker direction={hint.best} label={hint.best} />}
        {held && (
          <Marker direction={held.direction} grade={held.grade} label={`${held.direction}?`} />
        )}
        {game.status !== 'playing' && <GameEnd game={game} undo={mayUndo(state)} />}
      </BoardView>
      <section className="panel" aria-label="The AI">
        {(state.fallback || state.settings.coach) && (
          <DataStatus meanwhile={state.fallback && 'The AI is weaker until then.'} />
        )}
        <Remark state={state} entry={entry} />
        {!hint && !pending && !state.advising && (
          <nav className="destinations" aria-label="More">
            <Destinations reviewable={game.moveCount > 0} />
          </nav>
        )}
        <AiSteppers settings={state.settings} />
      </section>
      <Tools state={state} />
      <Announcer
        state={state}
        blocked={blocked?.revision === revision ? blocked.direction : undefined}
      />
    </main>
  );
}

function animationOf(state: PlayState): Animation | undefined {
  const { game, change, revision, aiMovesLeft, advising, settings } = state;
  if (change === 'undo') return undoingTo(game, revision);
  const racing =
    aiMovesLeft === Infinity &&
    (settings.delay === 0 || settings.delay < SHORTEST_ANIMATED_DELAY * animationPace());
  if (racing || (change !== 'move' && change !== 'ai' && change !== 'redo')) return undefined;
  const step = lastStepOf(game, revision);
  // An adviser's slide was shown before its tile came.
  return advising && change === 'move' ? { ...step, motion: [] } : step;
}
