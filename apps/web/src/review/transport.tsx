import type { GradedMove } from '@kibitz/engine';
import { type Replay, screenText } from '@kibitz/play';
import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useKeys } from '../input/keys.ts';
import { useMoves } from '../input/swipe.ts';
import { Button } from '../ui/button.tsx';
import { useObservable } from '../ui/use-observable.ts';

interface Props {
  readonly replay: Replay;
  readonly moves: readonly GradedMove[];
}

export function Transport({ replay, moves }: Props): ReactNode {
  const { playing, total } = useObservable(replay);
  const back = (): void => replay.step(-1);
  const forward = (): void => replay.step(1);
  const toggle = playing ? replay.pause : replay.play;

  /** Past the last mistake either way lies that end of the game. */
  function toMistake(way: 1 | -1): void {
    if (!replay.toMistake(moves, way)) replay.jump(way > 0 ? total : 0);
  }

  const byKey = { left: back, right: forward, up: () => toMistake(-1), down: () => toMistake(1) };
  useMoves(
    (direction) => byKey[direction](),
    (direction) => replay.step(direction === 'left' || direction === 'up' ? 1 : -1),
  );
  useKeys({
    home: () => replay.jump(0),
    end: () => replay.jump(total),
    ' ': toggle,
  });
  return (
    <div className="tools transport">
      <Button
        look="icon"
        icon={SkipBack}
        label={screenText.previousMistake()}
        onClick={() => toMistake(-1)}
      />
      <Button look="icon" icon={ChevronLeft} label={screenText.previousMove()} onClick={back} />
      <Button
        look="icon"
        icon={playing ? Pause : Play}
        label={playing ? screenText.pause() : screenText.replay()}
        active={playing}
        urgent={playing}
        onClick={toggle}
      />
      <Button look="icon" icon={ChevronRight} label={screenText.nextMove()} onClick={forward} />
      <Button
        look="icon"
        icon={SkipForward}
        label={screenText.nextMistake()}
        onClick={() => toMistake(1)}
      />
    </div>
  );
}
