import { Command } from 'commander';
import { runScript } from './support/kibitz.ts';

export const benchmark = new Command('page')
  .description('the page in Chromium: first download, warnings, long games and progress')
  .argument('[names...]', 'only these files of the `page` folder')
  .action((names: string[]) => runScript('@kibitz/web', 'bench', names));
