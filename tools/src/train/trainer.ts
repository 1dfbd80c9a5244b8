import { readFileSync } from 'node:fs';

type Global = { readonly value: number };

/** The exports of `assembly/index.ts`. */
export interface Trainer
  extends Record<'ROWS' | 'SMALL_ROWS' | 'WIDTH' | 'WEIGHTS' | 'ENERGIES' | 'OUTPUT', Global>,
    Record<'MAX_THREADS' | 'lives' | 'deaths', Global> {
  start(thread: number, seed: number): void;
  train(rounds: number, rate: number): void;
}

/** As in `asconfig.json`. */
const PAGES = 2048;

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: PAGES, maximum: PAGES, shared: true });
}

/** An instance rewrites the row tables as it starts, so none may start while another trains. */
export async function loadTrainer(memory: WebAssembly.Memory): Promise<Trainer> {
  const binary = readFileSync(new URL('./trainer.wasm', import.meta.url));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  return instance.exports as unknown as Trainer;
}
