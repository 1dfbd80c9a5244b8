import type { Engine, Game, Size } from '@kibitz/engine';
import { LAST_FORECAST_TILE } from '@kibitz/engine/internal';
import { sum } from 'simple-statistics';
import { lateBoard, playCarelessly } from '../careless.ts';
import { type Player, play } from '../games.ts';
import type { Sample } from './fit.ts';
import { gameFrom, look, someGoal, trial } from './reach-trials.ts';

export interface Table extends Pick<Player, 'evaluator'> {
  readonly size: Size;
  readonly fourRate: number;
}

/** A game above 4×4 would last too long, and on 4×4 the ladder takes over, so those stop here. */
const LAST_TILE_OF_LARGE = 4096;
/** On 5×5 a few go on as far as a chance is shown. */
const LONG_ONE_IN = 8;
const TRIALS_PER_DETOUR = 16;
/** The AI's own game is in doubt mostly near its end. */
const TRIALS_PER_GAME = 4;
/** The AI's own game is looked at each time it has come about this share nearer to a new tile. */
const STRIDE_SHARE = 0.1;
const LEAST_STRIDE = 6;

/** The chance changes fastest just before a tile is built, which is a small part of a long stage. */
function strideAt({ board, maxTile }: Game, random: () => number): number {
  const movesLeft = (2 * maxTile - sum(board.flat())) / 2;
  return Math.max(Math.round(2 * random() * STRIDE_SHARE * movesLeft), LEAST_STRIDE);
}

function lastTileOn({ size, fourRate, evaluator }: Table): number {
  const cells = size.rows * size.cols;
  if (cells > 16) return evaluator === 'learned' ? LAST_FORECAST_TILE : LAST_TILE_OF_LARGE;
  const hasLadder = cells === 16 && fourRate === 0.1 && evaluator === 'learned';
  return hasLadder ? LAST_TILE_OF_LARGE : Number.POSITIVE_INFINITY;
}

/**
 * One whole game by the AI, and careless detours from it that the AI then tries to save. There are
 * `detours` times the root of its moves, since short games are cheap.
 */
export async function sampleGame(
  engine: Engine,
  { size, fourRate, evaluator }: Table,
  detours: number,
  random: () => number,
  nextSeed: () => number,
): Promise<Sample[]> {
  const player = { evaluator, fourRate, level: 'fast' } as const;
  const lastTile = lastTileOn({ size, fourRate, evaluator });
  const sampler = { engine, player, random, nextSeed, lastTile };
  const start = engine.newGame({ size, fourRate, goal: null, seed: nextSeed() });
  const isCutShort = lastTile === LAST_FORECAST_TILE && start.settings.seed % LONG_ONE_IN !== 0;
  const stop = isCutShort ? LAST_TILE_OF_LARGE : lastTile;
  const whole = await play(engine, start, player, ({ maxTile }) => maxTile >= stop);
  const samples: Sample[] = [];
  for (let at = Math.floor(random() * LEAST_STRIDE); at < whole.moveCount - 1; ) {
    const game = whole.at(at);
    at += strideAt(game, random);
    const goal = someGoal(game.board, random);
    const { target, isOpen, features } = await look(sampler, game.board, goal, false);
    if (isOpen && target <= stop) samples.push({ features, outcome: whole.maxTile >= target });
  }
  for (let left = whole.status === 'lost' ? TRIALS_PER_GAME : 0; left > 0; left--) {
    samples.push(...(await trial(sampler, lateBoard(whole, random))));
  }
  for (let left = detours * Math.sqrt(whole.moveCount); left > 0; left--) {
    // Most people's games end early.
    const { board } = whole.at(Math.floor(random() ** 6 * whole.moveCount));
    const detour = await playCarelessly(engine, gameFrom(sampler, board, null), player, random);
    for (let count = 0; count < TRIALS_PER_DETOUR; count++) {
      samples.push(...(await trial(sampler, lateBoard(detour, random))));
    }
  }
  return samples;
}
