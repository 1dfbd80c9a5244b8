import type { Position } from './position.ts';

/** The trade between memory and time: one board is kept, and at most so many steps replayed. */
export const CHUNK_STEPS = 128;

/** A run of steps. Chunks form a tree, so branches of a game share their past. */
export interface Chunk {
  readonly start: Position;
  /** A slot is written once, by the first game to get there. 0 is a free slot. */
  readonly steps: Uint16Array;
  readonly parent: Chunk | undefined;
  /** An ancestor at a skew-binary distance, which puts any chunk a few hops away (Myers, 1983). */
  readonly jump: Chunk | undefined;
}

export function newChunk(start: Position, parent: Chunk | undefined): Chunk {
  const near = parent?.jump;
  const far = near?.jump;
  const evenlySpaced = parent && near && far && distance(parent, near) === distance(near, far);
  return {
    start: { ...start, previous: undefined },
    steps: new Uint16Array(CHUNK_STEPS),
    parent,
    jump: evenlySpaced ? far : parent,
  };
}

/** The latest of `last` and its ancestors that starts at or before a count of steps or moves. */
export function findChunk(last: Chunk, unit: 'stepCount' | 'moveCount', count: number): Chunk {
  let chunk = last;
  while (chunk.parent && chunk.start[unit] > count) {
    chunk = chunk.jump && chunk.jump.start[unit] > count ? chunk.jump : chunk.parent;
  }
  return chunk;
}

function distance(later: Chunk, earlier: Chunk): number {
  return later.start.stepCount - earlier.start.stepCount;
}
