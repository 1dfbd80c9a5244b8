import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { CHECKPOINTS, dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { replaceFile } from '../replace-file.ts';
import { packNetwork } from './network-file.ts';
import { type Basics, type LargeRecipe, RECIPES, type Recipe, smallRecipe } from './recipes.ts';
import { train } from './train.ts';

interface Flags extends Partial<Basics> {
  readonly threads: number;
  readonly checkpoint?: string;
  readonly out?: string;
}

function recipeFor(name: string): Recipe | LargeRecipe {
  if (Object.hasOwn(RECIPES, name)) return RECIPES[name];
  const [, rows, cols] = /^([2-4])x([2-4])$/.exec(name) ?? [];
  if (rows && name !== '4x4') return smallRecipe(Number(rows), Number(cols));
  throw new InvalidArgumentError(`${name} is neither a recipe nor a shape below 4x4`);
}

await program
  .name('npm run train --')
  .description("Trains a network by self-play. A flag that is left out takes the recipe's value.")
  .argument('<network>', `${Object.keys(RECIPES).join(', ')}, or another shape below 4x4`)
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number)
  .option('--from <file>', 'a network to go on from, or none')
  .option('--millions <n>', 'the boards to learn from', number)
  .option('--rate <n>', 'the highest learning rate', number)
  .option('--megabytes <n>', 'the most that the file may take', number)
  .option('--threads <n>', 'the threads to use', number, availableParallelism())
  .option('--checkpoint <file>', 'where to keep the run, so that it can resume')
  .option('--out <file>', "where to write the network, if not to the engine's data")
  .action(async (name: string, { threads, checkpoint, out, ...changes }: Flags) => {
    const recipe = { ...recipeFor(name), ...changes };
    const stop = new AbortController();
    process.once('SIGINT', () => stop.abort());
    checkpoint ??= join(CHECKPOINTS, `network-${name}-${recipe.fourRate}`);
    const model = await train(recipe, { threads, checkpoint, signal: stop.signal });
    if (stop.signal.aborted) return console.log('Stopped. The same command goes on from here.');
    const file = await packNetwork(model, recipe);
    out ??= dataPath(`${name}.bin`);
    replaceFile(out, file);
    console.log(`Wrote ${out}: ${file.length} bytes.`);
  })
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
