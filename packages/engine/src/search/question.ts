import { checkChoice, checkFourRate, checkOptions, invalidArgument } from '../board/arguments.ts';
import { type Grid, maxTileOf, toGrid } from '../board/grid.ts';
import type { Board } from '../board/types.ts';
import { ImmutableGame } from '../game/game.ts';
import { checkGoal } from '../game/rules.ts';
import { SPAWNERS } from '../game/spawners.ts';
import type { Game, Spawner } from '../game/types.ts';
import { type AnalyzeOptions, LEVELS, type Level } from './types.ts';

export const USUAL_FOUR_RATE = 0.1;
export const HALF_FOURS = 0.5;
const EVALUATOR_CHOICES = ['auto', 'heuristic', 'learned'] as const;

/** The options of `analyze`, checked and with their defaults. */
export interface Settings {
  readonly level: Level;
  readonly fourRate: number;
  readonly evaluator: (typeof EVALUATOR_CHOICES)[number];
  readonly goal: number | null;
  readonly skill: number | undefined;
  readonly spawner: Spawner;
  /** Both are `Infinity` where there is no limit. */
  readonly maxNodes: number;
  readonly timeLimit: number;
}

/** All that an analysis depends on. It shares nothing with the caller, who may change arguments. */
export interface Question extends Settings {
  readonly grid: Grid;
  /** The tile that wins, while the board does not have it yet. */
  readonly goal: number | null;
}

export function questionOf(board: Board, options?: AnalyzeOptions): Question {
  const grid = toGrid(board);
  const { level, fourRate, evaluator, goal, skill, spawner, maxNodes, timeLimit } =
    checkSettings(options);
  const unmet = goal !== null && maxTileOf(grid) < goal ? goal : null;
  return { grid, level, fourRate, evaluator, goal: unmet, skill, spawner, maxNodes, timeLimit };
}

/** What to ask about any position of a game: its share of 4s, goal and any unusual spawner, unless `chosen` differs. */
export function analyzeOptionsFor(game: Game, chosen: AnalyzeOptions = {}): AnalyzeOptions {
  const { settings } = ImmutableGame.stateOf(game);
  checkOptions(chosen);
  const { fourRate, goal = settings.goal, spawner = settings.spawner } = chosen;
  const options = { ...chosen, fourRate: fourRate ?? settings.fourRate, goal };
  return spawner === 'random' ? options : { ...options, spawner };
}

export function checkSettings(options: AnalyzeOptions = {}): Settings {
  checkOptions(options);
  return {
    level: checkChoice('level', options.level ?? 'normal', LEVELS),
    fourRate: checkFourRate(options.fourRate ?? USUAL_FOUR_RATE),
    evaluator: checkChoice('evaluator', options.evaluator ?? 'auto', EVALUATOR_CHOICES),
    goal: checkGoal(options.goal ?? null),
    skill: checkSkill(options.skill ?? undefined),
    spawner: checkChoice('spawner', options.spawner ?? 'random', SPAWNERS),
    maxNodes: checkMaxNodes(options.maxNodes ?? Number.POSITIVE_INFINITY),
    timeLimit: checkTimeLimit(options.timeLimit ?? Number.POSITIVE_INFINITY),
  };
}

function checkSkill(value: unknown): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'number' && value > 0 && Number.isFinite(value)) return value;
  throw invalidArgument('skill', 'a score above 0', value);
}

function checkMaxNodes(value: unknown): number {
  if (typeof value === 'number' && value >= 0 && value === Math.floor(value)) return value;
  throw invalidArgument('maxNodes', 'a whole number from 0 up', value);
}

function checkTimeLimit(value: unknown): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw invalidArgument('timeLimit', 'a number of milliseconds from 0 up', value);
}
