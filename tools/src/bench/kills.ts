import { Command } from 'commander';
import { runScript } from './support/kibitz.ts';

export const benchmark = new Command('kills')
  .description('kills the terminal app 200 times, and checks that each game resumes')
  .action(() => runScript('kibitz', 'test:kills'));
