import { KibitzError } from '../board/errors.ts';
import { type Grid, maxTileOf, toBoard } from '../board/grid.ts';
import { LIMITS } from '../board/limits.ts';
import type { Mover } from '../board/mover.ts';
import type { Size } from '../board/types.ts';
import type { GameState } from '../game/game.ts';
import { openingState } from '../game/new-game.ts';
import { replaySteps } from '../game/replay.ts';
import type { StepCode } from '../game/step-code.ts';
import type { GameOptions } from '../game/types.ts';

/** What another program's record of a game comes down to. */
export interface Recording extends Pick<GameOptions, 'score' | 'fourRate' | 'goal'> {
  readonly opening: Grid;
  /** Steps, and whole boards that take the place of the position. */
  readonly events: Iterable<StepCode | Grid>;
}

/** Plays a recording under the rules `2048`, and throws at its first impossible move. */
export function playRecording(mover: Mover, { opening, events, ...own }: Recording): GameState {
  if (maxTileOf(opening) === 0) throw new KibitzError('unreadable', 'the game opens with no tile');
  // The seed is fixed so that one file always gives one game.
  const start = openingState(mover, { rules: '2048', board: toBoard(opening), seed: 0, ...own });
  const state = replaySteps(start, events);
  const { settings, position } = state;
  return {
    ...state,
    assisted: position.stepCount > position.moveCount,
    playedOn: settings.goal !== null && maxTileOf(position.grid) >= settings.goal,
  };
}

export function checkReplaySize(rows: number, cols: number, maxSide: number): Size {
  if (Math.min(rows, cols) >= LIMITS.minSide && Math.max(rows, cols) <= maxSide) {
    return { rows, cols };
  }
  throw new KibitzError(
    'invalid-board',
    `the replay's board is ${rows}×${cols}, but its sides must be ${LIMITS.minSide} to ${maxSide}`,
  );
}
