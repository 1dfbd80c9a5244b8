// A save has a step for each placed tile. These make the tiles of one edit a single undo.
import type { Game } from '@kibitz/engine';
import type { Edit } from '../model/types.ts';

function placedSinceMove(game: Game): number {
  let count = 0;
  for (let at = game; at.lastStep?.kind === 'place'; at = at.undo()) count++;
  return count;
}

/** The edits that stand once tiles have been placed, from `before` to `after`. */
export function withEdit(edits: readonly Edit[] = [], before: Game, after: Game): Edit[] {
  const { moveCount } = before;
  const [from, to] = [before, after].map(placedSinceMove);
  const kept = edits.filter(
    ([move, , end]) => move < moveCount || (move === moveCount && end <= from),
  );
  return to - from > 1 ? [...kept, [moveCount, from, to]] : kept;
}

/** Goes a step either way, and on to the far side of an edit. */
export function travel(game: Game, way: 'undo' | 'redo', edits: readonly Edit[] = []): Game {
  const next = game[way]();
  const placed = placedSinceMove(next);
  const inside = ([move, from, to]: Edit): boolean =>
    move === next.moveCount && from < placed && placed < to;
  return next !== game && edits.some(inside) ? travel(next, way, edits) : next;
}
