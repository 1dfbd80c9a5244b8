// Whose play a stored game holds.
import { LIMITS } from '@kibitz/engine';
import type { GameSummary, Span } from './types.ts';

type Played = Pick<GameSummary, 'moveCount' | 'assisted' | 'notes'>;

/**
 * `ai`: the AI made or advised some of its moves. `unknown`: it is assisted, and was stored with no
 * note of who moved, as the first release stored every game.
 */
export type Origin = 'own' | 'ai' | 'retry' | 'imported' | 'unknown';

export function originOf({ moveCount, assisted, notes }: Played): Origin {
  if (notes.imported) return 'imported';
  if (notes.retry) return 'retry';
  if (!notes.aiMoves) return assisted ? 'unknown' : 'own';
  return notes.aiMoves.some(([from]) => from < moveCount) ? 'ai' : 'own';
}

/** The runs of moves that are the player's own. A retry or an imported game has none. */
function ownSpans(game: Played): Span[] {
  const origin = originOf(game);
  if (origin !== 'own' && origin !== 'ai') return [];
  const { moveCount, notes } = game;
  const others: Span[] = [...(notes.aiMoves ?? []), [moveCount, moveCount]];
  return others
    .map(([from], index): Span => [others[index - 1]?.[1] ?? 0, Math.min(from, moveCount)])
    .filter(([from, to]) => from < to);
}

export function countOwnMoves(game: Played): number {
  return ownSpans(game).reduce((count, [from, to]) => count + to - from, 0);
}

/** The indexes of the player's own moves. */
export function ownMoves(game: Played): number[] {
  return ownSpans(game).flatMap(([from, to]) =>
    Array.from({ length: to - from }, (_, step) => from + step),
  );
}

/**
 * The AI's moves, once those from `from` on are `mover`'s. The AI's last run is left open, so that
 * nothing more is noted until the mover changes.
 */
export function withMover(aiMoves: readonly Span[], from: number, mover: 'player' | 'ai'): Span[] {
  const to = LIMITS.maxMoves;
  const earlier = aiMoves
    .filter(([start]) => start < from)
    .map(([start, end]): Span => [start, Math.min(end, from)]);
  if (mover === 'player') return earlier;
  const last = earlier.at(-1);
  return last?.[1] === from ? earlier.with(-1, [last[0], to]) : [...earlier, [from, to]];
}
