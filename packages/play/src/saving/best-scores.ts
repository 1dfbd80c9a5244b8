import type { Game } from '@kibitz/engine';
import type { BestScore } from './types.ts';

export function scoreOf({ settings, assisted, score }: Game): BestScore {
  const { rules, size, spawner } = settings;
  return { rules, size, spawner, assisted, score };
}

/** The best score among games like `entry`. */
export function bestLike(scores: readonly BestScore[], entry: BestScore): number {
  return scores.find((other) => alike(other, entry))?.score ?? 0;
}

/** The same list where `entry` beats nothing in it. */
export function withScore(scores: readonly BestScore[], entry: BestScore): readonly BestScore[] {
  if (entry.score <= bestLike(scores, entry)) return scores;
  return [...scores.filter((other) => !alike(other, entry)), entry];
}

function alike(one: BestScore, other: BestScore): boolean {
  return (
    one.rules === other.rules &&
    one.size.rows === other.size.rows &&
    one.size.cols === other.size.cols &&
    one.spawner === other.spawner &&
    one.assisted === other.assisted
  );
}
