import { type Engine, type GameOptions, LIMITS } from '@kibitz/engine';
import type { AiFlags } from '../flags.ts';
import { UsageError } from '../io/failure.ts';
import { openGame } from '../io/input.ts';
import type { SeriesPlan } from './series.ts';

export interface SelfplayFlags extends AiFlags, Pick<GameOptions, 'size' | 'rules' | 'spawner'> {
  readonly games: number;
  readonly seed: number;
  readonly threads?: number;
  readonly maxMoves?: number;
  readonly until?: number;
  readonly board?: string;
  readonly bot?: string;
  readonly botTimeout: number;
  readonly save?: string;
  readonly positions?: string;
}

/** A recorded game's own rules hold, but for those that a flag sets. */
async function startOf(engine: Engine, flags: SelfplayFlags): Promise<GameOptions> {
  const { board, until, size, rules, spawner, fourRate, exponents } = flags;
  if (board === undefined) return { size, rules, spawner, fourRate };
  const { game } = await openGame(engine, board, { exponents });
  if (until !== undefined && game.maxTile >= until) {
    throw new UsageError(`--until must be above ${game.maxTile}, which the board already holds`);
  }
  const own = game.settings;
  return {
    board: game.board,
    score: game.score,
    size,
    rules: rules ?? own.rules,
    spawner: spawner ?? own.spawner,
    fourRate: fourRate ?? (rules ? undefined : own.fourRate),
  };
}

export async function planOf(engine: Engine, flags: SelfplayFlags): Promise<SeriesPlan> {
  const { games, seed, level, evaluator } = flags;
  if (games - 1 > Number.MAX_SAFE_INTEGER - seed) {
    throw new UsageError(
      `--seed and --games must keep every seed within ${Number.MAX_SAFE_INTEGER}`,
    );
  }
  if (flags.bot?.trim() === '') throw new UsageError('--bot must be a command, and is empty');
  if (flags.bot && flags.positions !== undefined) {
    throw new UsageError("--positions takes its values from the AI's own play, so leave out --bot");
  }
  if (flags.positions === '-') {
    throw new UsageError('--positions must name a file, not -: the results go to standard output');
  }
  const isRecorded = flags.save !== undefined;
  const mostMoves = isRecorded ? LIMITS.maxMoves : Number.POSITIVE_INFINITY;
  const start = await startOf(engine, flags);
  const request = {
    game: { ...start, goal: flags.until ?? null },
    ai: { level, evaluator },
    maxMoves: Math.min(flags.maxMoves ?? mostMoves, mostMoves),
    isRecorded,
  };
  return { firstSeed: seed, games, request };
}
