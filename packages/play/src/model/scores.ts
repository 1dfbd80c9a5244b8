import { defaultGoal, type Game, RULE_SETS } from '@kibitz/engine';
import type { BestScore, GameKind, GameNotes, GameProgress } from './types.ts';

/** The kind alone, with its fields in one order. */
export function kindOf({ rules, size, spawner, assisted, fourRate, goal }: GameKind): GameKind {
  return { rules, size: { rows: size.rows, cols: size.cols }, spawner, assisted, fourRate, goal };
}

/** The same for games of one kind, and for no others. */
export function kindKey({ rules, size, spawner, assisted, fourRate, goal }: GameKind): string {
  return `${rules} ${size.rows} ${size.cols} ${spawner} ${fourRate} ${goal} ${assisted}`;
}

export function progressOf(game: Game): GameProgress {
  const { settings, assisted, score, moveCount, maxTile, status } = game;
  return { ...kindOf({ ...settings, assisted }), score, moveCount, maxTile, status };
}

/** The share of 4s and the goal that a rule set has unless others are asked for. */
export function usualRules({
  rules,
  size,
}: Pick<GameKind, 'rules' | 'size'>): Pick<GameKind, 'fourRate' | 'goal'> {
  return { fourRate: RULE_SETS[rules].fourRate, goal: defaultGoal(rules, size) };
}

/** What a game counts for among the best scores. */
export function scoresOf(game: BestScore, notes: GameNotes): BestScore[] {
  if (notes.imported || notes.unranked) return [];
  const kind = kindOf(game);
  return [
    { ...kind, score: Math.max(game.score, notes.undoneScore ?? 0) },
    { ...kind, assisted: false, score: notes.unaidedScore ?? 0 },
  ];
}

export function bestLike(scores: readonly BestScore[], kind: GameKind): number {
  const key = kindKey(kind);
  return scores.find((other) => kindKey(other) === key)?.score ?? 0;
}

/** The highest of each kind, in an order that does not depend on that of `scores`. */
export function bestOf(scores: readonly BestScore[]): BestScore[] {
  const best = new Map<string, BestScore>();
  for (const entry of scores) {
    const key = kindKey(entry);
    if (entry.score > (best.get(key)?.score ?? 0))
      best.set(key, { ...kindOf(entry), score: entry.score });
  }
  return [...best].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, entry]) => entry);
}
