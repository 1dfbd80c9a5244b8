import type { Grid } from '../board/grid.ts';
import type { GameState } from './game.ts';
import { applyStep } from './position.ts';
import { placementCode, type StepCode } from './step-code.ts';

/**
 * Plays recorded steps, whatever the goal, and throws at the first impossible one. A whole board
 * among them becomes a placed tile for each cell that differs.
 */
export function replaySteps(state: GameState, steps: Iterable<StepCode | Grid>): GameState {
  let { timeline, position } = state;
  function take(code: StepCode): void {
    const next = applyStep(timeline.mover, timeline.departure(position), code);
    timeline = timeline.extend(position, code, next);
    position = next;
  }
  for (const step of steps) {
    if (typeof step === 'number') take(step);
    else {
      for (const [cell, exponent] of step.cells.entries()) {
        if (position.grid.cells[cell] !== exponent) take(placementCode(cell, exponent));
      }
    }
  }
  return { ...state, timeline, position };
}
