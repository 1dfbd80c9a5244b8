import { checkChoice, checkFourRate, checkOptions } from '../arguments.ts';
import type { Mover } from '../backend/backend.ts';
import type { Core } from '../backend/core.ts';
import { KibitzError } from '../errors.ts';
import { toGrid } from '../grid.ts';
import { type Analysis, type AnalyzeOptions, type Board, LEVELS, type Level } from '../types.ts';
import { analyzeGrid } from './analyze.ts';
import { worstTile } from './evil.ts';
import { heuristicProfiles } from './heuristic-profile.ts';
import { learnedProfile } from './learned-profile.ts';
import type { Profile } from './profile.ts';

export type Analyze = (board: Board, options?: AnalyzeOptions) => Promise<Analysis>;

const EVALUATORS = ['auto', 'heuristic', 'learned'] as const;

export interface Settings {
  readonly level: Level;
  readonly fourRate: number;
  readonly evaluator: (typeof EVALUATORS)[number];
}

export function checkSettings(options: AnalyzeOptions = {}): Settings {
  checkOptions(options);
  return {
    level: checkChoice('level', options.level ?? 'normal', LEVELS),
    fourRate: checkFourRate(options.fourRate ?? 0.1),
    evaluator: checkChoice('evaluator', options.evaluator ?? 'auto', EVALUATORS),
  };
}

/** Picks the evaluator for each question, and loads the learned one on first need. */
export function createAnalyst(
  core: Core,
  loadWeights: () => Promise<Int16Array>,
): { analyze: Analyze; worstTile: Mover['worstTile'] } {
  const heuristicFor = heuristicProfiles();
  let learned: Profile | undefined;

  return {
    async analyze(board, options) {
      const grid = toGrid(board);
      const { level, fourRate, evaluator } = checkSettings(options);
      const is4x4 = grid.rows === 4 && grid.cols === 4;
      if (evaluator === 'learned' && !is4x4) {
        const message = `the learned evaluator knows only 4×4 boards, not ${grid.rows}×${grid.cols}`;
        throw new KibitzError('invalid-argument', message);
      }
      if (evaluator === 'heuristic' || !is4x4) {
        const analysis = analyzeGrid(core, grid, heuristicFor(grid), level, fourRate);
        return { ...analysis, evaluator: 'heuristic' };
      }
      learned ??= learnedProfile(await loadWeights());
      return { ...analyzeGrid(core, grid, learned, level, fourRate), evaluator: 'learned' };
    },
    worstTile: (grid, fourRate) => worstTile(core, grid, heuristicFor(grid), fourRate),
  };
}
