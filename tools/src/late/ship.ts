// Writes what a run has learned to the engine's folder.
import { join } from 'node:path';
import { type Book, bookFile, latePurpose, packData } from '@kibitz/engine/internal';
import { replaceFile } from '../replace-file.ts';
import { packNetwork } from '../train/network-file.ts';
import type { Run } from './run.ts';

const NETWORK_MEGABYTES = 7;
const PAR_DECIMALS = 5;

function write(path: string, bytes: Uint8Array): void {
  replaceFile(path, bytes);
  console.log(`Wrote ${path}: ${bytes.length} bytes.`);
}

function parsSource(pars: readonly number[]): string {
  const rows = Array.from({ length: pars.length / 8 }, (_, row) => pars.slice(8 * row, 8 * row + 8));
  return `// Written by \`npm run solve -- late\`, with late.bin. \`ladder.ts\` gives the order of the pars.
// biome-ignore format: a table
export const PARS: readonly number[] = [
${rows.map((row) => `  ${row.join(', ')},`).join('\n')}
];
`;
}

/** `engine` is the folder of the engine's package. */
export async function shipNetwork(run: Run, engine: string): Promise<void> {
  const pars = Array.from(run.pars, (par) => Number(par.toFixed(PAR_DECIMALS)));
  const file = await packNetwork(run.model, { ...latePurpose(pars), megabytes: NETWORK_MEGABYTES });
  write(join(engine, 'data/late.bin'), file);
  write(join(engine, 'src/evaluators/late/pars.ts'), Buffer.from(parsSource(pars)));
}

export async function shipBook(book: Book, content: Uint16Array, engine: string): Promise<void> {
  const { name, purpose } = bookFile(book);
  write(join(engine, 'data', name), await packData(purpose, content));
}
