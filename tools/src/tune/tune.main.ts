import { program } from 'commander';
import { chance } from './chance.ts';
import { heuristic } from './heuristic.ts';
import { reach } from './reach.ts';

await program
  .name('npm run tune --')
  .addCommand(heuristic, { isDefault: true })
  .addCommand(chance)
  .addCommand(reach)
  .parseAsync();
