import { LARGE_WIDTH, playerOf, windowsOf } from '@kibitz/engine/internal';
import { type Model, viewRows } from './model.ts';
import { patternTable } from './patterns.ts';
import type { LargeRecipe } from './recipes.ts';
import { type Global, instantiate, type SelfPlay } from './trainer.ts';

/** The exports of `assembly/train/large/index.ts`. */
interface LargeTrainer extends SelfPlay, Record<'WINDOWS' | 'PATTERNS' | 'PLAYERS', Global> {}

const FOUR_RATES = [0.1, 0.5];
const MOST_LARGE_TILES = 31;

export async function loadLarge(
  memory: WebAssembly.Memory,
  recipe: LargeRecipe,
): Promise<LargeTrainer> {
  const trainer = await instantiate<LargeTrainer>('large-trainer', memory, recipe);
  trainer.setGame(0, recipe.discount, false);
  trainer.setStarts(...recipe.chains, 1, 0, recipe.people, 0, 0);
  return trainer;
}

/** Writes what all threads read: the windows, their patterns, and the players. */
export function prepareLarge(
  trainer: LargeTrainer,
  memory: WebAssembly.Memory,
  recipe: LargeRecipe,
): Model {
  const { design, rows } = windowsOf(recipe);
  const patterns = patternTable();
  new Int32Array(memory.buffer, trainer.WINDOWS.value).set(design);
  new Int16Array(memory.buffer, trainer.PATTERNS.value).set(patterns);
  const players = new DataView(memory.buffer, trainer.PLAYERS.value);
  for (let largeTiles = 0, at = 0; largeTiles <= MOST_LARGE_TILES; largeTiles++) {
    for (const fourRate of FOUR_RATES) {
      const { row, slip } = playerOf(largeTiles, fourRate);
      players.setInt32(at, row, true);
      players.setFloat32(at + 4, slip, true);
      players.setFloat32(at + 8, fourRate, true);
      at += 12;
    }
  }
  return { ...viewRows(trainer, memory, rows), width: LARGE_WIDTH, lead: patterns };
}
