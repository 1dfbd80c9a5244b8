import { isatty } from 'node:tty';
import { createEngine } from '@kibitz/engine';
import { engineOptions } from '../engine-options.ts';
import { analyzeOptionsOf, type HintFlags } from '../flags.ts';
import { warn } from '../io/failure.ts';
import { answer } from '../protocol/answer.ts';
import { BatchSession } from '../protocol/batch.ts';
import { Channel } from '../protocol/channel.ts';
import { readLines } from '../protocol/lines.ts';

export async function serveEngine(flags: HintFlags): Promise<void> {
  const channel = new Channel();
  const service = {
    engine: await createEngine(engineOptions(flags.backend)),
    defaults: { ...analyzeOptionsOf(flags), exponents: flags.exponents },
    session: new BatchSession(),
    beforeLongSearch: (): void => channel.flush(),
  };
  // Touching `process.stdin` would stop reads from blocking.
  if (isatty(0)) warn('type a board or a JSON request on each line; Ctrl-C leaves');
  try {
    for await (const line of readLines(channel.read())) {
      const answered = await answer(service, line);
      channel.write(answered.line, answered.bytes);
    }
  } finally {
    channel.flush();
  }
}
