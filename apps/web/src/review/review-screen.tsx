import type { Game } from '@kibitz/engine';
import {
  accuracyWord,
  describeOutcome,
  describeVerdict,
  formatAccuracy,
  formatCount,
  GRADE_MARKS,
  type ReplayState,
} from '@kibitz/play';
import { RotateCcw, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
import { Chart } from './chart.tsx';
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
  return live && <Review live={live} />;
}

function Review({ live }: { readonly live: LiveReview }): ReactNode {
  const { view } = useServices();
  const { opened, progress } = live;
  const { game: whole, replay } = opened;
  const state = useObservable(replay);
  const animation = useStepAnimation(state);

  const { game, next, position, total } = state;
  const { moves, done, review, habit } = progress;
  const verdict = moves.at(position);
  const lesson = opened.lesson();

  function retry(): void {
    opened.retry?.();
    view.showGame();
  }

  return (
    <main className="screen review">
      <ScreenHeader title="Review">
        <Button
          icon={RotateCcw}
          label="Try from here"
          disabled={game.status === 'lost'}
          onClick={retry}
        />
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
        {review && (
          <button
            type="button"
            className="outcome"
            onClick={() => replay.jump(review.keyMove ?? total)}
          >
            {describeOutcome(whole, review)}
          </button>
        )}
        <Chart moves={moves} done={done} total={total} position={position} onScrub={replay.jump} />
        {!review && <Status {...live} />}
        <RemarkBubble grade={verdict?.grade} lesson={lesson}>
          <p className="grow verdict" role="status" aria-live={state.playing ? 'off' : 'polite'}>
            {verdict && describeVerdict(verdict)}
            {!verdict && (next ? 'This move is not graded yet.' : 'The final position.')}
          </p>
        </RemarkBubble>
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
