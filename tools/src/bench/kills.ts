import { Command } from 'commander';
import { runScript } from './support/kibitz.ts';

export const benchmark = new Command('kills')
  .description('kills play, backups and restores 200 times, and checks that nothing is lost')
  .action(() => runScript('kibitz-2048', 'test:kills'));
