import { type NetworkPurpose, networkPurpose, packData } from '@kibitz/engine/internal';
import { readData } from '../data-files.ts';
import { type Model, quantize, restore, wholeCount } from './model.ts';

const MOST_COARSENESS = 16;
const FITTING_ROUNDS = 7;

/** The finest rounding of the model that fits the recipe's size, as a data file. */
export async function packNetwork(
  model: Model,
  recipe: NetworkPurpose & { readonly megabytes: number },
): Promise<Uint8Array> {
  const purpose = networkPurpose(recipe);
  let coarseness = MOST_COARSENESS;
  let fitting = await packData(purpose, quantize(model, coarseness));
  for (let round = 1; round <= FITTING_ROUNDS; round++) {
    const finer = coarseness - MOST_COARSENESS / 2 ** round;
    const file = await packData(purpose, quantize(model, finer));
    if (file.length <= recipe.megabytes * 1e6) [coarseness, fitting] = [finer, file];
  }
  return fitting;
}

export async function loadNetwork(model: Model, path: string): Promise<void> {
  const whole = new Int16Array((await readData(path)).buffer);
  if (whole.length !== wholeCount(model)) {
    throw new Error(`${path} is a network for another shape of board`);
  }
  restore(model, whole);
}
