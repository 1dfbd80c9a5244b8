import type { Game } from '@kibitz/engine';
import {
  commonText,
  formatCount,
  type ReplayState,
  reviewText,
  screenText,
  viewReview,
} from '@kibitz/play';
import { Crosshair, RotateCcw, Share2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useServices } from '../app/services.ts';
import { lastStepOf, undoingTo } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import type { Animation } from '../board/sprites.ts';
import { useKeys } from '../input/keys.ts';
import { MakePuzzles } from '../practice/make-puzzles.tsx';
import { Button } from '../ui/button.tsx';
import { Panel } from '../ui/panel.tsx';
import { RemarkBubble } from '../ui/remark-bubble.tsx';
import { ScreenHeader } from '../ui/screen-header.tsx';
import { Stat } from '../ui/stat.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { useWhose } from '../ui/whose.tsx';
import { Chart } from './chart.tsx';
import { Endgames } from './endgames.tsx';
import { Status } from './status.tsx';
import { Summary } from './summary.tsx';
import { Transport } from './transport.tsx';
import { type LiveReview, useReview } from './use-review.ts';
import './review.css';

/** Browsers limit how fast history may change, so the place is noted once the player rests there. */
const NOTING_DELAY = 150;

interface Props {
  readonly game: Game;
  readonly gameId: string | undefined;
  /** The move to open on, in place of the one that mattered most. */
  readonly startAt: number | undefined;
}

export default function ReviewScreen({ game, gameId, startAt }: Props): ReactNode {
  const live = useReview(game, gameId, startAt);
  return live && <Review live={live} gameId={gameId} />;
}

function Review({
  live,
  gameId,
}: Pick<Props, 'gameId'> & { readonly live: LiveReview }): ReactNode {
  const { view } = useServices();
  const { opened, progress } = live;
  const { game: whole, replay } = opened;
  const state = useObservable(replay);
  const animation = useStepAnimation(state);

  const { game, position, total } = state;
  const { moves, done, review, habit } = progress;
  const {
    comment,
    place,
    accuracy,
    outcome: told,
    canPractise,
    ...markings
  } = viewReview(opened, useWhose());
  const endgames = review?.endgames ?? [];
  // A reload, and Back from another screen, return to this move.
  const notePlace = useCallback(
    () => view.amend({ name: 'review', game: whole, gameId, startAt: replay.getState().position }),
    [opened, gameId],
  );
  const isPlaced = position > 0 || review !== undefined;
  useEffect(() => {
    const timer = isPlaced ? setTimeout(notePlace, NOTING_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [notePlace, position, isPlaced]);

  const practise = useCallback(
    (move?: number) => {
      const choice = opened.drillFrom(move);
      notePlace();
      if (choice) view.show({ name: 'drill', choice });
    },
    [opened, notePlace],
  );

  function explore(): void {
    notePlace();
    view.show({ name: 'explore', exploration: opened.explore() });
  }
  useKeys({ e: explore });

  function retry(): void {
    opened.retry?.();
    view.showGame();
  }

  const outcome = review && (
    <button type="button" className="outcome" onClick={() => replay.jump(review.keyMove ?? total)}>
      {told}
    </button>
  );
  const chart = (
    <Chart moves={moves} done={done} total={total} position={position} onScrub={replay.jump} />
  );

  return (
    <main className="screen review" data-endgames={endgames.length > 0}>
      <ScreenHeader title={commonText.review()}>
        <Button label={commonText.explore()} shortcut="E" onClick={explore} />
        <Button
          look="icon"
          icon={Share2}
          label={screenText.share()}
          onClick={() => view.open({ name: 'share', game: whole, position: game })}
        />
      </ScreenHeader>
      <dl className="stats">
        <Stat
          label={commonText.accuracy()}
          value={
            accuracy?.figure
              ? reviewText.outOfHundred({ figure: accuracy.figure })
              : accuracy
                ? '–'
                : '…'
          }
        />
        <Stat label={commonText.score()} value={formatCount(game.score)} />
        <Stat label={place[0]} value={place[1]} />
      </dl>
      <BoardView board={game.board} animation={animation} markings={markings} />
      <Panel label={screenText.findings()}>
        {endgames.length > 0 && (
          <Endgames
            game={whole}
            endgames={endgames}
            current={endgames.find(({ from, to }) => from <= position && position < to)}
            follows={position !== review?.keyMove}
            onJump={replay.jump}
            onPractise={practise}
          />
        )}
        {endgames.length === 0 && outcome}
        {endgames.length === 0 && chart}
        {!review && <Status {...live} />}
        <RemarkBubble grade={comment.grade} lesson={comment.lesson}>
          <p className="verdict" role="status" aria-live={state.playing ? 'off' : 'polite'}>
            {comment.text}
          </p>
        </RemarkBubble>
        <div className="actions">
          <Button
            icon={RotateCcw}
            label={screenText.retry()}
            disabled={game.status === 'lost'}
            onClick={retry}
          />
          {canPractise && (
            <Button icon={Crosshair} label={screenText.practise()} onClick={practise} />
          )}
        </div>
        {endgames.length > 0 && chart}
        {endgames.length > 0 && outcome}
        {review && <Summary review={review} habit={habit} onJump={replay.jump} />}
        {review && <MakePuzzles opened={opened} />}
      </Panel>
      <Transport replay={replay} moves={moves} />
    </main>
  );
}

/** Tiles slide for a single step either way. A longer jump has no motion to show. */
function useStepAnimation({ game, position }: ReplayState): Animation | undefined {
  const [shown, setShown] = useState<{ position: number; animation?: Animation }>({ position });
  if (shown.position !== position) {
    const by = position - shown.position;
    const animate = by > 0 ? lastStepOf : undoingTo;
    setShown(Math.abs(by) === 1 ? { position, animation: animate(game, position) } : { position });
  }
  return shown.animation;
}
