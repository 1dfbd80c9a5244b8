import { readFileSync } from 'node:fs';
import { designOf, mostPoints } from '../../../packages/engine/src/evaluators/network/design.ts';
import type { Recipe } from './recipes.ts';

type Global = { readonly value: number };

/** The exports of `assembly/train/index.ts`. */
export interface Trainer
  extends Record<'DESIGN' | 'WEIGHTS' | 'ENERGIES' | 'OUTPUT' | 'TABLES', Global>,
    Record<'MAX_THREADS' | 'lessons' | 'losses', Global> {
  setShape(rows: number, cols: number): void;
  setGame(fourRate: number, mostPoints: number): void;
  setAveraged(isAveraged: boolean): void;
  setStarts(...numbers: number[]): void;
  setPractice(easyTiles: number, leaveEasy: number, stumble: number, detour: number): void;
  /** Gives the bytes that each table may take. */
  useTables(): number;
  start(thread: number, seed: number): void;
  train(rounds: number, rate: number): void;
}

/** As in `asconfig.json`. */
const PAGES = 7168;

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: PAGES, maximum: PAGES, shared: true });
}

/** An instance rewrites shared tables as it starts, so none may start while another trains. */
export async function loadTrainer(memory: WebAssembly.Memory, recipe: Recipe): Promise<Trainer> {
  const binary = readFileSync(new URL('../../dist/train/trainer.wasm', import.meta.url));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  const trainer = instance.exports as unknown as Trainer;
  const { rows, cols, fourRate, starts, tidy, scattered, people, block, columns } = recipe;
  new Uint8Array(memory.buffer).set(designOf(recipe), trainer.DESIGN.value);
  trainer.setShape(rows, cols);
  trainer.setGame(fourRate, rows * cols < 16 ? mostPoints(recipe) : 0);
  trainer.setStarts(...starts, tidy, scattered, people, block, columns);
  trainer.setPractice(recipe.easyTiles, recipe.leaveEasy, recipe.stumble, recipe.detour);
  if (recipe.isTaught) trainer.useTables();
  return trainer;
}
