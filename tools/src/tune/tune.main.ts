import { program } from 'commander';
import { chance } from './chance.ts';
import { heuristic } from './heuristic.ts';
import { reach } from './reach.ts';
import { yours } from './yours.ts';

await program
  .name('npm run tune --')
  .addCommand(heuristic, { isDefault: true })
  .addCommand(chance)
  .addCommand(reach)
  .addCommand(yours)
  .parseAsync();
