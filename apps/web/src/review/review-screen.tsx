import type { Game } from '@kibitz/engine';
import {
  accuracyWord,
  describeOutcome,
  describeVerdict,
  formatAccuracy,
  formatCount,
  GRADE_MARKS,
  isInEndgame,
  type ReplayState,
} from '@kibitz/play';
import { Crosshair, RotateCcw, Share2 } from 'lucide-react';
import { type ReactNode, useCallback, useState } from 'react';
import { useServices } from '../app/services.ts';
import { lastStepOf, undoingTo } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { Marker } from '../board/marker.tsx';
import type { Animation } from '../board/sprites.ts';
import { MakePuzzles } from '../practice/make-puzzles.tsx';
import { Button } from '../ui/button.tsx';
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

  const { game, next, position, total } = state;
  const { moves, done, review, habit } = progress;
  const verdict = moves.at(position);
  const lesson = opened.lesson();

  const whose = useWhose();
  const endgames = review?.endgames ?? [];
  const practise = useCallback(
    (move?: number) => {
      const choice = opened.drillFrom(move);
      if (!choice) return;
      // Back from the drill returns to this move.
      view.amend({ name: 'review', game: whole, gameId, startAt: replay.getState().position });
      view.show({ name: 'drill', choice });
    },
    [opened, gameId],
  );

  function retry(): void {
    opened.retry?.();
    view.showGame();
  }

  const outcome = review && (
    <button type="button" className="outcome" onClick={() => replay.jump(review.keyMove ?? total)}>
      {describeOutcome(whole, review)}
    </button>
  );
  const chart = (
    <Chart moves={moves} done={done} total={total} position={position} onScrub={replay.jump} />
  );

  return (
    <main className="screen review" data-endgames={endgames.length > 0}>
      <ScreenHeader title="Review">
        {isInEndgame(verdict) ? (
          <Button icon={Crosshair} label="Practise from here" onClick={practise} />
        ) : (
          <Button
            icon={RotateCcw}
            label="Try from here"
            disabled={game.status === 'lost'}
            onClick={retry}
          />
        )}
        <Button
          look="icon"
          icon={Share2}
          label="Share and export"
          onClick={() => view.open({ name: 'share', game: whole, position: game })}
        />
      </ScreenHeader>
      <dl className="stats">
        <Stat
          label="Accuracy"
          value={review ? `${formatAccuracy(review.accuracy)} ${accuracyWord(review)}` : '…'}
        />
        <Stat label="Score" value={formatCount(game.score)} />
        <Stat
          label="Move"
          value={`${next ? formatCount(position + 1) : 'end'} of ${formatCount(total)}`}
        />
      </dl>
      <BoardView
        board={game.board}
        animation={animation}
        ringed={verdict?.cells}
        onSwipe={(direction) => replay.step(direction === 'left' || direction === 'up' ? 1 : -1)}
      >
        {next && (
          <Marker
            direction={next.direction}
            grade={verdict?.grade}
            label={`played ${verdict ? GRADE_MARKS[verdict.grade] : ''}`}
          />
        )}
        {lesson && <Marker direction={lesson.best} grade="best" label="best" />}
      </BoardView>
      <section className="panel" aria-label="Findings">
        {endgames.length > 0 && (
          <Endgames
            game={whole}
            endgames={endgames}
            current={endgames.find(({ from, to }) => from <= position && position < to)}
            onJump={replay.jump}
            onPractise={practise}
          />
        )}
        {endgames.length === 0 && outcome}
        {endgames.length === 0 && chart}
        {!review && <Status {...live} />}
        <RemarkBubble grade={verdict?.grade} lesson={lesson}>
          <p className="grow verdict" role="status" aria-live={state.playing ? 'off' : 'polite'}>
            {verdict && describeVerdict(verdict, whose)}
            {!verdict && (next ? 'This move is not graded yet.' : 'The final position.')}
          </p>
        </RemarkBubble>
        {endgames.length > 0 && chart}
        {endgames.length > 0 && outcome}
        {review && <Summary review={review} habit={habit} onJump={replay.jump} />}
        {review && <MakePuzzles opened={opened} />}
      </section>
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
