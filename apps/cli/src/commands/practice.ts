import { createEngine } from '@kibitz/engine';
import { endgameFrom } from '@kibitz/play';
import { type Backend, engineOptions } from '../engine-options.ts';
import { UsageError } from '../io/failure.ts';
import { openGame } from '../io/input.ts';
import { canRunFullScreen } from '../io/output.ts';
import { openFullScreen } from './full-screen.ts';

interface PracticeFlags {
  readonly board?: string;
  readonly exponents?: boolean;
  readonly fourRate?: number;
  readonly backend?: Backend;
}

export async function practice(flags: PracticeFlags): Promise<void> {
  const { board, exponents, fourRate, backend } = flags;
  if (fourRate !== undefined && board === undefined)
    throw new UsageError('--four-rate needs --board');
  if (board === '-' || !canRunFullScreen()) {
    throw new UsageError('practice needs a terminal, with the keyboard as its input');
  }
  const engine = await createEngine(engineOptions(backend));
  const choice =
    board === undefined
      ? undefined
      : endgameFrom((await openGame(engine, board, { exponents })).game, fourRate);

  await openFullScreen(backend, { engine, game: {}, startNew: false, practice: { choice } });
}
