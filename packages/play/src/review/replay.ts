import { type Game, isMistake } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { createObservable } from '../model/observable.ts';
import type { Replay, ReplayState } from './types.ts';

const DEFAULT_DELAY = 200;
/** Faster than a move a frame, a replay takes several moves at a time. */
const FRAME = 20;

export function createReplay(whole: Game, clock: Clock, startAt = 0): Replay {
  const total = whole.moveCount;
  const { getState, subscribe, update } = createObservable<ReplayState>({
    ...viewAt(startAt),
    total,
    playing: false,
    delay: DEFAULT_DELAY,
  });
  let cancelTick = (): void => {};

  function viewAt(wanted: number): Pick<ReplayState, 'position' | 'game' | 'next'> {
    const position = Math.max(0, Math.min(total, Math.trunc(wanted) || 0));
    const [next] = position < total ? whole.turns(position, position + 1) : [];
    return { position, game: position === total ? whole : whole.at(position), next };
  }

  function jump(position: number): void {
    cancelTick();
    update({ ...viewAt(position), playing: false });
  }

  function playFrom(position: number): void {
    cancelTick();
    const { delay } = getState();
    const playing = position < total;
    if (playing) {
      const stride = Math.ceil(FRAME / Math.max(1, delay));
      cancelTick = clock.after(Math.max(FRAME, delay), () => playFrom(position + stride));
    }
    update({ ...viewAt(position), playing });
  }

  return {
    getState,
    subscribe,
    jump,
    step: (by) => jump(getState().position + by),
    pause: () => jump(getState().position),
    play: () => playFrom(getState().position < total ? getState().position : 0),
    setDelay(delay) {
      update({ delay });
      if (getState().playing) playFrom(getState().position);
    },
    toMistake(moves, way) {
      const { position } = getState();
      let index = way > 0 ? position + 1 : Math.min(position, moves.length) - 1;
      while (moves[index] && !isMistake(moves[index].grade)) index += way;
      if (!moves[index]) return false;
      jump(index);
      return true;
    },
  };
}
