import { defaultGoal, type Game, RULE_SETS } from '@kibitz/engine';
import type { BestScore, GameKind, GameProgress } from './types.ts';

export function scoreOf({ settings, assisted, score }: Game): BestScore {
  const { rules, size, spawner, fourRate, goal } = settings;
  return { rules, size, spawner, assisted, score, fourRate, goal };
}

export function progressOf(game: Game): GameProgress {
  const { moveCount, maxTile, status } = game;
  return { ...scoreOf(game), moveCount, maxTile, status };
}

/** The share of 4s and the goal that a rule set has unless others are asked for. */
export function usualRules({
  rules,
  size,
}: Pick<GameKind, 'rules' | 'size'>): Pick<GameKind, 'fourRate' | 'goal'> {
  return { fourRate: RULE_SETS[rules].fourRate, goal: defaultGoal(rules, size) };
}

export function bestLike(scores: readonly BestScore[], kind: GameKind): number {
  return scores.find((other) => alike(other, kind))?.score ?? 0;
}

/** The same list where `entry` beats nothing in it. */
export function withScore(scores: readonly BestScore[], entry: BestScore): readonly BestScore[] {
  if (entry.score <= bestLike(scores, entry)) return scores;
  return [...scores.filter((other) => !alike(other, entry)), entry];
}

function alike(one: GameKind, other: GameKind): boolean {
  return (
    one.rules === other.rules &&
    one.size.rows === other.size.rows &&
    one.size.cols === other.size.cols &&
    one.spawner === other.spawner &&
    one.fourRate === other.fourRate &&
    one.goal === other.goal &&
    one.assisted === other.assisted
  );
}
