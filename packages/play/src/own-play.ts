// Whose play a stored game holds. A save does not say who made a move, so its notes do.
import type { GameSummary, Span } from './saving/types.ts';

type Played = Pick<GameSummary, 'moveCount' | 'assisted' | 'notes'>;

/**
 * `ai`: the AI made or advised some of its moves. `unknown`: it is assisted, and was stored with no
 * note of who moved, as the first release stored every game.
 */
export const ORIGINS = ['own', 'ai', 'retry', 'imported', 'unknown'] as const;
export type Origin = (typeof ORIGINS)[number];

export function originOf({ moveCount, assisted, notes }: Played): Origin {
  if (notes.imported) return 'imported';
  if (notes.retry) return 'retry';
  if (!notes.aiMoves) return assisted ? 'unknown' : 'own';
  return notes.aiMoves.some(([from]) => from < moveCount) ? 'ai' : 'own';
}

/** The indexes of the moves that are the player's own. A retry or an imported game has none. */
export function ownMoves(game: Played): number[] {
  const origin = originOf(game);
  if (origin !== 'own' && origin !== 'ai') return [];
  const isOwn = new Array<boolean>(game.moveCount).fill(true);
  for (const [from, to] of game.notes.aiMoves ?? []) isOwn.fill(false, from, to);
  return [...isOwn.keys()].filter((index) => isOwn[index]);
}

/** The AI's moves, once new ones have taken the place of all from `from` on. */
export function withNewMoves(
  aiMoves: readonly Span[],
  [from, to]: Span,
  mover: 'player' | 'ai',
): Span[] {
  const earlier = aiMoves
    .filter(([start]) => start < from)
    .map(([start, end]): Span => [start, Math.min(end, from)]);
  if (mover === 'player') return earlier;
  const last = earlier.at(-1);
  return last?.[1] === from ? earlier.with(-1, [last[0], to]) : [...earlier, [from, to]];
}
