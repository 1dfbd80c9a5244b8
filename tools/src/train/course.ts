import { loadLarge, prepareLarge } from './large.ts';
import { type Model, viewModel } from './model.ts';
import type { LargeRecipe, Recipe } from './recipes.ts';
import { loadStages } from './stages.ts';
import { loadSelfPlay, type SelfPlay } from './trainer.ts';

/** One thread's trainer for a recipe. */
export interface Course {
  readonly trainer: SelfPlay;
  /** Fills the memory that the threads share, so only the first calls it. */
  prepare(): Model;
}

export async function openCourse(
  memory: WebAssembly.Memory,
  recipe: Recipe | LargeRecipe,
): Promise<Course> {
  if ('chains' in recipe) {
    const trainer = await loadLarge(memory, recipe);
    return { trainer, prepare: () => prepareLarge(trainer, memory, recipe) };
  }
  const trainer = await loadSelfPlay(memory, recipe);
  const prepare = (): Model => {
    if (recipe.isStaged) loadStages(trainer, memory, recipe.fourRate);
    return viewModel(trainer, memory, recipe);
  };
  return { trainer, prepare };
}
