import { readFileSync } from 'node:fs';
import type { Size } from '@kibitz/engine';
import { designOf, mostPoints, type NetworkShape } from '@kibitz/engine/internal';
import type { Recipe } from './recipes.ts';

export type Global = { readonly value: number };

/** What both trainers export. */
export interface SelfPlay
  extends Record<'WEIGHTS' | 'ENERGIES' | 'OUTPUT' | 'PEOPLES_BOARDS' | 'PEOPLES_BYTES', Global>,
    Record<'MAX_THREADS' | 'lessons' | 'losses', Global> {
  setShape(rows: number, cols: number): void;
  setGame(mostPoints: number, discount: number, isStaged: boolean): void;
  setAveraged(isAveraged: boolean): void;
  setStarts(...numbers: number[]): void;
  dealToPerson(address: number): void;
  start(thread: number, seed: number): void;
  train(rounds: number, rate: number): void;
}

/** The exports of `assembly/train/index.ts`. */
export interface Trainer
  extends SelfPlay,
    Record<'DESIGN' | 'TABLES' | 'TABLES_BYTES' | 'STAGES' | 'STAGE_COUNT', Global>,
    Record<'LESSON_BYTES' | 'RING' | 'RING_LESSONS', Global> {
  setFourRate(share: number): void;
  setPractice(...numbers: number[]): void;
  startFitting(thread: number, seed: number): void;
  fit(first: number, span: number, count: number, rate: number, isHandicap: boolean): void;
}

/** As in `asconfig.json`. */
const PAGES = 24000;

export function createMemory(): WebAssembly.Memory {
  return new WebAssembly.Memory({ initial: PAGES, maximum: PAGES, shared: true });
}

/** An instance rewrites shared tables as it starts, so none may start while another trains. */
export async function instantiate<Exports extends SelfPlay>(
  name: string,
  memory: WebAssembly.Memory,
  { rows, cols }: Size,
): Promise<Exports> {
  const binary = readFileSync(new URL(`../../dist/train/${name}.wasm`, import.meta.url));
  const { instance } = await WebAssembly.instantiate(binary, { env: { memory } });
  const trainer = instance.exports as unknown as Exports;
  trainer.setShape(rows, cols);
  return trainer;
}

export async function loadTrainer(
  memory: WebAssembly.Memory,
  shape: NetworkShape,
): Promise<Trainer> {
  const trainer = await instantiate<Trainer>('trainer', memory, shape);
  new Uint8Array(memory.buffer).set(designOf(shape), trainer.DESIGN.value);
  return trainer;
}

export async function loadSelfPlay(memory: WebAssembly.Memory, recipe: Recipe): Promise<Trainer> {
  const trainer = await loadTrainer(memory, { ...recipe, isRanked: recipe.isStaged });
  const { rows, cols, fourRate, starts, tidy, scattered, people, block, columns } = recipe;
  trainer.setFourRate(fourRate);
  trainer.setGame(rows * cols < 16 ? mostPoints(recipe) : 0, recipe.discount, recipe.isStaged);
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
