import { checkChoice, checkFourRate, checkOptions, checkWholeNumber } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { type Grid, maxTileOf, toGrid, withTile } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import type { Size } from '../board/types.ts';
import { type GameState, ImmutableGame } from './game.ts';
import { startPosition } from './position.ts';
import {
  CLASSIC_SIDE,
  checkGoal,
  checkSeed,
  checkSize,
  defaultGoal,
  RULE_SET_NAMES,
  RULE_SETS,
} from './rules.ts';
import { randomSpawn, SPAWNERS } from './spawners.ts';
import { Timeline } from './timeline.ts';
import type { Game, GameOptions, GameSettings } from './types.ts';

export function newGame(mover: Mover, options: GameOptions = {}): Game {
  return new ImmutableGame(openingState(mover, options));
}

export function openingState(mover: Mover, options: GameOptions): GameState {
  const { settings, grid } = deal(options);
  const score = checkWholeNumber('score', options.score ?? 0, Number.MAX_SAFE_INTEGER);
  const position = startPosition(grid, score);
  const timeline = Timeline.from(mover, position);
  return { settings, timeline, position, assisted: false, playedOn: false };
}

/** The settings and the first board that options ask for. */
export function deal(options: GameOptions): { settings: GameSettings; grid: Grid } {
  checkOptions(options);
  const given = options.board === undefined ? undefined : toGrid(options.board);
  const settings = resolveSettings(options, given);
  return { settings, grid: given ?? openingGrid(settings) };
}

function resolveSettings(options: GameOptions, given: Grid | undefined): GameSettings {
  const rules = checkChoice('rules', options.rules ?? '2048', RULE_SET_NAMES);
  const size = Object.freeze(resolveSize(options.size, given));
  const goal = options.goal === undefined ? defaultGoal(rules, size) : checkGoal(options.goal);
  const alreadyMet = given && goal !== null && maxTileOf(given) >= goal;
  return Object.freeze({
    rules,
    size,
    goal: alreadyMet ? null : goal,
    fourRate: checkFourRate(options.fourRate ?? RULE_SETS[rules].fourRate),
    spawner: checkChoice('spawner', options.spawner ?? 'random', SPAWNERS),
    seed: checkSeed(options.seed),
  });
}

function resolveSize(asked: GameOptions['size'], given: Grid | undefined): Size {
  const size = checkSize(asked ?? given ?? CLASSIC_SIDE);
  if (!given || (given.rows === size.rows && given.cols === size.cols)) return size;
  throw new KibitzError(
    'invalid-argument',
    `the size is ${size.rows}×${size.cols}, but the board is ${given.rows}×${given.cols}`,
  );
}

function openingGrid(settings: GameSettings): Grid {
  const addTile = (grid: Grid): Grid => {
    const { index, exponent } = randomSpawn(grid, settings);
    return withTile(grid, index, exponent);
  };
  const { rows, cols } = settings.size;
  return addTile(addTile({ rows, cols, cells: new Uint8Array(rows * cols) }));
}
