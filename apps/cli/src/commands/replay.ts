import { createEngine, type Level } from '@kibitz/engine';
import { type Backend, engineOptions } from '../engine-options.ts';
import { openGame } from '../io/input.ts';
import { canRunFullScreen } from '../io/output.ts';
import { replayPlain } from '../plain/replay.ts';
import { reviewersFrom, withWorkers } from '../threads/pool.ts';

interface ReplayFlags {
  readonly level?: Level;
  readonly delay?: number;
  readonly backend?: Backend;
  readonly exponents?: boolean;
  readonly plain?: boolean;
  readonly grid?: boolean;
}

export async function replay(source: string, flags: ReplayFlags): Promise<void> {
  const { level, delay, backend, grid, exponents } = flags;
  const engine = await createEngine(engineOptions(backend));
  const { game, name } = await openGame(engine, source, { exponents });

  // A game typed into standard input has used up the keyboard.
  if (flags.plain || source === '-' || !canRunFullScreen())
    return replayPlain(game, { grid, delay });

  await withWorkers(backend, async (startWorkers) => {
    const { replayFullScreen } = await import('../screen/replay.tsx');
    await replayFullScreen({
      game,
      reviewers: reviewersFrom(startWorkers),
      title: name,
      level,
      delay,
    });
  });
}
