import { program } from 'commander';
import { chance } from './chance.ts';
import { doublings } from './doublings.ts';
import { heuristic } from './heuristic.ts';
import { ladder } from './ladder.ts';
import { reach } from './reach.ts';
import { yours } from './yours.ts';

await program
  .name('npm run tune --')
  .addCommand(heuristic, { isDefault: true })
  .addCommand(chance)
  .addCommand(reach)
  .addCommand(doublings)
  .addCommand(ladder)
  .addCommand(yours)
  .parseAsync();
