import { createEngine, type GameOptions, type Level } from '@kibitz/engine';
import { createSolver } from '@kibitz/play';
import { DEFAULT_RULES } from '../default-rules.ts';
import { type Backend, engineOptions } from '../engine-options.ts';
import { openGame } from '../io/input.ts';
import { canRunFullScreen } from '../io/output.ts';
import { refuseOverruled } from '../io/own-rules.ts';
import { playPlain } from '../plain/session.ts';
import { openFullScreen } from './full-screen.ts';

interface PlayFlags extends Omit<GameOptions, 'goal' | 'board' | 'score'> {
  readonly goal?: number | 'none';
  readonly board?: string;
  readonly exponents?: boolean;
  readonly level?: Level;
  readonly delay?: number;
  readonly backend?: Backend;
  readonly new?: boolean;
  readonly undo: boolean;
  readonly plain?: boolean;
  readonly grid?: boolean;
  readonly clear: boolean;
}

export async function play(flags: PlayFlags): Promise<void> {
  const { rules, size, fourRate, spawner, seed, level, delay, backend, exponents } = flags;
  const goal = flags.goal === 'none' ? null : flags.goal;
  const gameOptions: GameOptions = { rules, size, goal, fourRate, spawner, seed };
  const withRules: GameOptions = { ...gameOptions, rules: rules ?? DEFAULT_RULES };

  const engine = await createEngine(engineOptions(backend));
  const game =
    flags.board === undefined
      ? undefined
      : (await openGame(engine, flags.board, { ...withRules, exponents })).game;
  if (game) refuseOverruled(game, gameOptions);

  // A board typed into standard input has used up the keyboard.
  if (flags.plain || flags.board === '-' || !canRunFullScreen()) {
    const { grid, clear } = flags;
    const solver = createSolver(engineOptions(backend));
    return playPlain({ engine, solver, game, gameOptions: withRules, level, delay, grid, clear });
  }

  await openFullScreen(backend, {
    engine,
    game: gameOptions,
    open: game,
    startNew: flags.new ?? false,
    level,
    delay,
    undo: flags.undo,
  });
}
