import { readFileSync } from 'node:fs';
import { designOf, mostPoints } from '@kibitz/engine/internal';
import type { Recipe } from './recipes.ts';

type Global = { readonly value: number };

/** The exports of `assembly/train/index.ts`. */
export interface Trainer
  extends Record<'DESIGN' | 'WEIGHTS' | 'ENERGIES' | 'OUTPUT' | 'TABLES' | 'STAGES', Global>,
    Record<'PEOPLES_BOARDS' | 'MAX_PEOPLES_BOARDS', Global>,
    Record<'TABLES_BYTES' | 'STAGE_COUNT' | 'MAX_THREADS' | 'lessons' | 'losses', Global> {
  setShape(rows: number, cols: number): void;
  setGame(fourRate: number, mostPoints: number, discount: number, isStaged: boolean): void;
  setAveraged(isAveraged: boolean): void;
  setStarts(...numbers: number[]): void;
  setPractice(...numbers: number[]): void;
  dealToPerson(address: number): void;
  start(thread: number, seed: number): void;
  train(rounds: number, rate: number): void;
}

/** As in `asconfig.json`. */
const PAGES = 12800;

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: PAGES, maximum: PAGES, shared: true });
}

/** An instance rewrites shared tables as it starts, so none may start while another trains. */
export async function loadTrainer(memory: WebAssembly.Memory, recipe: Recipe): Promise<Trainer> {
  const binary = readFileSync(new URL('../../dist/train/trainer.wasm', import.meta.url));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  const trainer = instance.exports as unknown as Trainer;
  const { rows, cols, fourRate, starts, tidy, scattered, people, block, columns } = recipe;
  new Uint8Array(memory.buffer).set(
    designOf({ ...recipe, isRanked: recipe.isStaged }),
    trainer.DESIGN.value,
  );
  trainer.setShape(rows, cols);
  trainer.setGame(
    fourRate,
    rows * cols < 16 ? mostPoints(recipe) : 0,
    recipe.discount,
    recipe.isStaged,
  );
  trainer.setStarts(...starts, tidy, scattered, people, block, columns);
  trainer.setPractice(
    recipe.easyTiles,
    recipe.leaveEasy,
    recipe.stumble,
    recipe.detour,
    recipe.repeat,
  );
  return trainer;
}
