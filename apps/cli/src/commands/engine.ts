import { createEngine } from '@kibitz/engine';
import { engineOptions } from '../engine-options.ts';
import { analyzeOptionsOf, type HintFlags } from '../flags.ts';
import { warn } from '../io/failure.ts';
import { answer } from '../protocol/answer.ts';
import { AnswerWriter } from '../protocol/answer-writer.ts';
import { readLines } from '../protocol/lines.ts';

export async function serveEngine(flags: HintFlags): Promise<void> {
  const writer = new AnswerWriter();
  const service = {
    engine: await createEngine(engineOptions(flags.backend)),
    defaults: analyzeOptionsOf(flags),
    beforeLongSearch: writer.flush,
  };
  if (process.stdin.isTTY) warn('type a board or a JSON request on each line; Ctrl-C leaves');
  try {
    for await (const line of readLines(process.stdin))
      await writer.write(await answer(service, line));
  } finally {
    writer.flush();
  }
}
