import type { AnalyzeOptions, Game, GameOptions } from '@kibitz/engine';
import type { BatchMove } from '../solver/types.ts';
/** Where exploring begins, and how far it has come, as plain data. */
export interface Exploration {
  readonly start: GameOptions;
  readonly options: Pick<AnalyzeOptions, 'level' | 'skill'>;
  readonly steps: readonly BatchMove[];
}

/** Its tiles come from a seed of its own, so that it tells nothing of the game's tiles to come. */
export function explorationOf(
  { board, score, goal, maxTile, settings }: Game,
  options: Exploration['options'],
): Exploration {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const start = {
    ...settings,
    board,
    score,
    seed,
    goal: goal !== null && maxTile < goal ? goal : null,
  };
  return { start, options, steps: [] };
}
