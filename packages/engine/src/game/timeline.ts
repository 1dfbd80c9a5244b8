import { KibitzError } from '../board/errors.ts';
import { LIMITS } from '../board/limits.ts';
import type { Mover } from '../board/mover.ts';
import { CHUNK_STEPS, type Chunk, findChunk, newChunk } from './chunks.ts';
import { applyStep, type Position } from './position.ts';
import { isMove, type StepCode } from './step-code.ts';

export function checkLength(steps: number): void {
  if (steps <= LIMITS.maxMoves) return;
  const limit = LIMITS.maxMoves.toLocaleString('en-US');
  throw new KibitzError('limit-exceeded', `a game can have at most ${limit} moves`);
}

/** Every step of a game, undone ones included. Immutable, and no method's cost grows with it. */
export class Timeline {
  readonly mover: Mover;
  readonly stepCount: number;
  readonly moveCount: number;
  readonly #last: Chunk;

  private constructor(mover: Mover, last: Chunk, end: Position) {
    this.mover = mover;
    this.stepCount = end.stepCount;
    this.moveCount = end.moveCount;
    this.#last = last;
  }

  static from(mover: Mover, start: Position): Timeline {
    return new Timeline(mover, newChunk(start, undefined), start);
  }

  /** Records `code` as the step from `from` to `to`, in place of any steps that followed `from`. */
  extend(from: Position, code: StepCode, to: Position): Timeline {
    checkLength(to.stepCount);
    const slot = from.stepCount % CHUNK_STEPS;
    let chunk = findChunk(this.#last, 'stepCount', from.stepCount);
    if (chunk.steps[slot] !== 0 && chunk.steps[slot] !== code) {
      chunk = { ...chunk, steps: chunk.steps.slice().fill(0, slot) };
    }
    chunk.steps[slot] = code;
    if (slot === CHUNK_STEPS - 1) chunk = newChunk(to, chunk);
    return new Timeline(this.mover, chunk, to);
  }

  /** `position`, cut loose from its past at each chunk's start so that memory stays small. */
  departure(position: Position): Position {
    if (position.stepCount % CHUNK_STEPS !== 0) return position;
    return findChunk(this.#last, 'stepCount', position.stepCount).start;
  }

  stepAt(index: number): StepCode {
    return findChunk(this.#last, 'stepCount', index).steps[index % CHUNK_STEPS];
  }

  after(position: Position): Position {
    return applyStep(this.mover, this.departure(position), this.stepAt(position.stepCount));
  }

  before(position: Position): Position {
    return position.previous ?? this.atStep(position.stepCount - 1);
  }

  atStep(stepCount: number): Position {
    const { start, steps } = findChunk(this.#last, 'stepCount', stepCount);
    let position = start;
    for (let slot = 0; position.stepCount < stepCount; slot++) {
      position = applyStep(this.mover, position, steps[slot]);
    }
    return position;
  }

  /** The last position with this count of moves, so after any tiles placed there. */
  atMove(moveCount: number): Position {
    const { start, steps } = findChunk(this.#last, 'moveCount', moveCount);
    let position = start;
    for (let slot = 0; position.stepCount < this.stepCount; slot++) {
      if (position.moveCount === moveCount && isMove(steps[slot])) break;
      position = applyStep(this.mover, position, steps[slot]);
    }
    return position;
  }

  /** How many steps the two begin with in common, or undefined if they are different games. */
  sharedSteps(other: Timeline): number | undefined {
    const limit = Math.min(this.stepCount, other.stepCount);
    let ours: Chunk | undefined = findChunk(this.#last, 'stepCount', limit);
    let theirs: Chunk | undefined = findChunk(other.#last, 'stepCount', limit);
    if (ours === theirs) return limit;
    while (ours && theirs && ours.start !== theirs.start) {
      ours = ours.parent;
      theirs = theirs.parent;
    }
    if (!ours) return undefined;
    let shared = ours.start.stepCount;
    while (shared < limit && this.stepAt(shared) === other.stepAt(shared)) shared++;
    return shared;
  }
}
