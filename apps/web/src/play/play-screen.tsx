import type { Direction } from '@kibitz/engine';
import {
  commonText,
  describeChange,
  earlierDealOf,
  isIdleVisit,
  momentText,
  type PlayState,
  sentences,
  shellText,
  viewGame,
} from '@kibitz/play';
import { lazy, type ReactNode, useMemo, useRef, useState } from 'react';
import { animationPace } from '../app/appearance.ts';
import { Later } from '../app/guard.tsx';
import { useServices } from '../app/services.ts';
import { offerReload } from '../app/view.ts';
import { lastStepOf, undoingTo } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { nudge } from '../board/nudge.ts';
import type { Animation } from '../board/sprites.ts';
import { useKeys } from '../input/keys.ts';
import { useMoves } from '../input/swipe.ts';
import { Panel } from '../ui/panel.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Announcer } from './announcer.tsx';
import { PlayHeader } from './play-header.tsx';
import { Kind, Remark } from './remark.tsx';
import { Scores } from './scores.tsx';
import { Tools } from './tools.tsx';
import { useExplore } from './use-explore.ts';
import { useTileEntry } from './use-tile-entry.ts';
import { Welcome } from './welcome.tsx';
import './play.css';

// None of these is needed for a first move.
const AiPanel = lazy(() => import('./ai-panel.tsx'));
const Celebration = lazy(() => import('./celebration.tsx'));
const Offers = lazy(() => import('./offers.tsx'));

/** At any faster pace, tiles would be sent off again before they arrive. */
const SHORTEST_ANIMATED_DELAY = 100;

export function PlayScreen(): ReactNode {
  const { controller, view } = useServices();
  const state = useObservable(controller);
  const { game, pending, revision, advising, aiMovesLeft } = state;
  const { stats, ending, remark, warnings, ...markings } = viewGame(state);
  const [announcer, setAnnouncer] = useState<HTMLDivElement | null>(null);
  const [isNewBest, setNewBest] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const [blocked, setBlocked] = useState<{ direction: Direction; revision: number }>();
  const entry = useTileEntry(pending);
  const explore = useExplore();
  // An animation lasts for its revision, whatever else changes meanwhile.
  const animation = useMemo(() => animationOf(state), [revision]);

  function move(direction: Direction): void {
    if (controller.move(direction)) return;
    nudge(board.current, direction);
    setBlocked({ direction, revision: controller.getState().revision });
  }

  useMoves(move);
  useKeys({
    e: explore,
    p: () => view.show({ name: 'editor', purpose: 'edit' }),
    v: () => game.moveCount > 0 && view.show({ name: 'review', game }),
    g: () => view.open({ name: 'games' }),
    t: () => view.show({ name: 'practice' }),
    y: () => view.show({ name: 'progress' }),
    '?': () => view.open({ name: 'help' }),
    2: () => entry.setValue(2),
    4: () => entry.setValue(4),
  });

  const isHinted = state.hint !== undefined || state.thinking || advising;
  const needsAi = isHinted || warnings !== 'off' || aiMovesLeft > 0;
  const hasOffers = isIdleVisit(state, Date.now()) && !isHinted;
  const mayTalk = !ending && (!hasOffers || earlierDealOf(state, Date.now()) !== undefined);
  const talk = mayTalk && <Remark state={state} text={remark} />;
  const failed = (): void => view.tell(offerReload(shellText.partFailed()));
  return (
    <main className="screen play" data-warnings={warnings} data-new-best={isNewBest}>
      <PlayHeader />
      <Scores state={state} stats={stats} />
      <BoardView
        ref={board}
        board={pending?.board ?? game.board}
        animation={pending ? undefined : animation}
        markings={markings}
        onPick={entry.pick}
      >
        {revision > 0 && (
          <Later>
            <Celebration onNewBest={setNewBest} />
          </Later>
        )}
      </BoardView>
      <Panel
        label={shellText.coach()}
        fits={String([
          isHinted,
          hasOffers,
          warnings !== 'off',
          aiMovesLeft > 0,
          game.status,
          state.gameId,
        ])}
      >
        {ending && (
          <div className="ending" data-status={game.status}>
            <h2>{ending.title}</h2>
            <p>{sentences(ending.text, isNewBest && momentText.best())}</p>
          </div>
        )}
        {needsAi ? (
          <Later meanwhile={talk} onError={failed}>
            <AiPanel
              state={state}
              newTile={entry.value}
              onNewTile={entry.setValue}
              announcer={announcer}
            >
              {talk}
            </AiPanel>
          </Later>
        ) : (
          talk
        )}
        {hasOffers && (
          <Later>
            <Offers />
          </Later>
        )}
        {state.isNewcomer &&
          !needsAi &&
          !ending &&
          !game.assisted &&
          game.board.flat().length === 16 && <Welcome />}
        <Kind state={state} />
      </Panel>
      <Tools state={state} />
      <Announcer
        ref={setAnnouncer}
        revision={aiMovesLeft === Infinity ? -1 : revision}
        said={[
          describeChange(state),
          blocked?.revision === revision && commonText.blocked({ move: blocked.direction }),
          ending && sentences(ending.title, ending.text),
        ]}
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
