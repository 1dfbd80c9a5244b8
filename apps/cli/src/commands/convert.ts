import { fstatSync } from 'node:fs';
import { createEngine, writeGame } from '@kibitz/engine';
import { lostInExport } from '@kibitz/play';
import { warn } from '../io/failure.ts';
import { openGame } from '../io/input.ts';
import { write } from '../io/output.ts';

interface ConvertFlags {
  readonly to: 'kibitz' | 'verse';
  readonly exponents?: boolean;
}

export async function convert(source: string, { to, exponents }: ConvertFlags): Promise<void> {
  const { game } = await openGame(await createEngine(), source, { exponents });
  const text = writeGame(game, to);
  const loss = lostInExport(game, to);
  if (loss) warn(loss);
  const { stdout } = process;

  // 2048verse's files are Latin-1, while a terminal or a clipboard takes UTF-8.
  if (to === 'verse' && fstatSync(stdout.fd).isFile()) await write(Buffer.from(text, 'latin1'));
  else await write(stdout.isTTY && !text.endsWith('\n') ? `${text}\n` : text);
}
