// Writes what the solver has made as data files.
import { join } from 'node:path';
import {
  type Book,
  bookFile,
  type EndgameNetwork,
  endgamePurpose,
  packData,
} from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import type { Model } from '../train/model.ts';
import { packNetwork } from '../train/network-file.ts';

function write(path: string, bytes: Uint8Array): void {
  replaceFile(path, bytes);
  console.log(`Wrote ${path}: ${bytes.length} bytes.`);
}

export async function shipNetwork(
  model: Model,
  network: EndgameNetwork,
  megabytes: number,
  folder: string,
): Promise<void> {
  write(
    join(folder, network.name),
    await packNetwork(model, { ...endgamePurpose(network), megabytes }),
  );
}

export async function shipBook(book: Book, content: Uint16Array, folder: string): Promise<void> {
  const { name, purpose } = bookFile(book);
  write(join(folder, name), await packData(purpose, content));
}
