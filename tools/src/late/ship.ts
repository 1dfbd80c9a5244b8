// Writes what a run has learned to the engine's folder.
import { join } from 'node:path';
import { type Book, bookFile, ENDGAME_PURPOSE, packData } from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import { packNetwork } from '../train/network-file.ts';
import type { Run } from './run.ts';

const NETWORK_MEGABYTES = 7;

function write(path: string, bytes: Uint8Array): void {
  replaceFile(path, bytes);
  console.log(`Wrote ${path}: ${bytes.length} bytes.`);
}

/** `engine` is the folder of the engine's package. */
export async function shipNetwork(run: Run, engine: string): Promise<void> {
  write(join(engine, 'data/endgame.bin'), await packNetwork(run.model, { ...ENDGAME_PURPOSE, megabytes: NETWORK_MEGABYTES }));
}

export async function shipBook(book: Book, content: Uint16Array, engine: string): Promise<void> {
  const { name, purpose } = bookFile(book);
  write(join(engine, 'data', name), await packData(purpose, content));
}
