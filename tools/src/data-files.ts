import { createReadStream } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readHeader, unpack } from '@kibitz/engine/internal';

const ENGINE = import.meta.resolve('@kibitz/engine/package.json');

/** Where a file of the engine's data ships from. */
export function dataPath(name: string): string {
  return fileURLToPath(new URL(`data/${name}`, ENGINE));
}

/** Where long runs keep their work. Git ignores it. Tools run two folders below `tools`. */
export const CHECKPOINTS = fileURLToPath(new URL('../../.checkpoints', import.meta.url));

/** A data file's content. */
export async function readData(path: string): Promise<Uint8Array> {
  const chunks = (async function* () {
    yield* createReadStream(path);
  })();
  const { header, rest } = await readHeader(chunks);
  const content = new Uint8Array(header.length);
  await unpack(header, rest, chunks, { bytes: () => content });
  return content;
}
