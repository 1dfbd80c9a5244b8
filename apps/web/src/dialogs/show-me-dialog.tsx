import {
  commonText,
  dialogText,
  directionText,
  exploreText,
  type Lesson,
  lineText,
  type ShowMe,
  type Side,
  startShowMe,
  systemClock,
} from '@kibitz/play';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useServices } from '../app/services.ts';
import { lastStepOf } from '../board/animation.ts';
import { BoardView } from '../board/board-view.tsx';
import { Marker } from '../board/marker.tsx';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';
import { Sheet } from './sheet.tsx';

const SIDES: readonly (readonly [Side, () => string])[] = [
  ['best', dialogText.better],
  ['played', dialogText.playedMove],
];

/** Plays on from the better move and from the one played. The game is not touched. */
export function ShowMeDialog({ lesson }: { readonly lesson: Lesson }): ReactNode {
  const { solver } = useServices();
  const [showMe, setShowMe] = useState<ShowMe>();
  useEffect(() => {
    const started = startShowMe(lesson, solver, systemClock);
    setShowMe(started);
    return started.close;
  }, [lesson, solver]);
  return showMe && <Lines showMe={showMe} />;
}

function Lines({ showMe }: { readonly showMe: ShowMe }): ReactNode {
  const { engine } = useServices();
  const { side, position, board, last, next, caption } = useObservable(showMe);
  const animation = useMemo(() => {
    const before = last && engine.newGame({ board: last.board, goal: null });
    return before && lastStepOf(before.move(last.direction, last.tile), position);
  }, [engine, last, position]);

  const footer = (
    <>
      {SIDES.map(([each, label]) => (
        <Button
          key={each}
          label={label()}
          active={each === side}
          onClick={() => showMe.show(each)}
        />
      ))}
      <span className="grow" />
      <Button
        look="icon"
        icon={ChevronLeft}
        label={exploreText.stepBack()}
        onClick={() => showMe.step(-1)}
      />
      <Button
        look="icon"
        icon={ChevronRight}
        label={dialogText.stepOn()}
        onClick={() => showMe.step(1)}
      />
    </>
  );
  return (
    <Sheet title={commonText.showMe()} footer={footer}>
      <div className="show-me">
        <BoardView key={side} board={board} animation={animation}>
          {next && <Marker direction={next} label={directionText[next]()} />}
        </BoardView>
      </div>
      <p role="status">{caption}</p>
      <p className="muted">{lineText.typical()}</p>
    </Sheet>
  );
}
