import type { Board, Direction, Tile } from '@kibitz/engine';
import { commonText } from '../catalogue/en/common.ts';
import { noticeText } from '../catalogue/en/game.ts';
import { lineText } from '../catalogue/en/review.ts';
import { sentences } from '../catalogue/join.ts';
import type { Clock } from '../model/clock.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import type { Line, Solver } from '../solver/types.ts';
import { causeOf } from '../words/cause.ts';
import type { Lesson, Side } from './lesson.ts';

/** Milliseconds that each board stays on show. */
const PACE = 900;

export interface ShowMeState {
  readonly side: Side;
  /** The moves made of this side's line. */
  readonly position: number;
  readonly board: Board;
  /** The move that led to `board`, with the board that it was made on. */
  readonly last:
    | { readonly board: Board; readonly direction: Direction; readonly tile: Tile }
    | undefined;
  readonly next: Direction | undefined;
  readonly caption: string;
}

/** Every function works unbound. */
export interface ShowMe extends Observable<ShowMeState> {
  /** Plays one side's line from its start. */
  show(side: Side): void;
  /** Stops playing, and steps along this side's line. */
  step(by: number): void;
  close(): void;
}

/** Plays the next few moves after the better move, and then those after the one played. */
export function startShowMe(lesson: Lesson, solver: Solver, clock: Clock): ShowMe {
  let lines: Record<Side, Line> | undefined;
  let cancelTick = (): void => {};
  let isClosed = false;
  const { getState, subscribe, update } = createObservable(viewAt('best', 0));

  function viewAt(side: Side, wanted: number): ShowMeState {
    const { steps = [], status = 'playing' } = lines?.[side] ?? {};
    const position = Math.max(0, Math.min(steps.length, wanted));
    const boardAt = (moves: number): Board => steps[moves - 1]?.board ?? lesson.board;
    const progress =
      position < steps.length
        ? lineText.step({ part: position + 1, whole: steps.length })
        : lineText[status]();
    return {
      side,
      position,
      board: boardAt(position),
      last: position > 0 ? { ...steps[position - 1], board: boardAt(position - 1) } : undefined,
      next: steps[position]?.direction,
      caption: sentences(
        lineText[side]({ move: lesson[side] }),
        lines ? progress : commonText.thinking(),
      ),
    };
  }

  function play(side: Side, position: number, then?: Side): void {
    cancelTick();
    update(viewAt(side, position));
    if (getState().next) cancelTick = clock.after(PACE, () => play(side, position + 1, then));
    else if (then) cancelTick = clock.after(2 * PACE, () => play(then, 0));
  }

  const { board, options } = lesson;
  const lineAfter = (side: Side): Promise<Line> =>
    solver.playLine({ board, direction: lesson[side] }, options);
  Promise.all([lineAfter('best'), lineAfter('played')]).then(
    ([best, played]) => {
      lines = { best, played };
      const { side } = getState();
      if (!isClosed) play(side, 0, side === 'best' ? 'played' : undefined);
    },
    (error) => update({ caption: noticeText.aiStopped({ cause: causeOf(error) }) }),
  );

  return {
    getState,
    subscribe,
    show: (side) => play(side, 0),
    step(by) {
      cancelTick();
      update(viewAt(getState().side, getState().position + by));
    },
    close() {
      isClosed = true;
      cancelTick();
    },
  };
}
