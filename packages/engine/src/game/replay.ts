import type { GameState } from './game.ts';
import { applyStep } from './position.ts';
import type { StepCode } from './step-code.ts';

/** Plays recorded steps, whatever the goal, and throws at the first impossible one. */
export function replaySteps(state: GameState, steps: Iterable<StepCode>): GameState {
  let { timeline, position } = state;
  for (const code of steps) {
    const next = applyStep(timeline.mover, timeline.departure(position), code);
    timeline = timeline.extend(position, code, next);
    position = next;
  }
  return { ...state, timeline, position };
}
