import { program } from 'commander';
import { number } from '../flags.ts';
import { books, endgames, styles, value } from '../late/commands.ts';
import { check } from './check.ts';
import { sample } from './sample.ts';
import { SmallBoardSolver } from './small-board.ts';
import { table } from './table.ts';

program
  .command('board')
  .description('the mean score of perfect play on a board of up to nine cells')
  .argument('<rows>', 'its rows', number)
  .argument('<cols>', 'its columns', number)
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
  .action((rows: number, cols: number, { fourRate }: { fourRate: number }) => {
    const solver = new SmallBoardSolver({ rows, cols }, fourRate);
    const [fromTwos, usual] = [0, fourRate].map((share) => solver.meanScore(share).toFixed(1));
    console.log(`${fromTwos} from two 2s, and ${usual} from the usual opening.`);
  });

await program
  .name('npm run solve --')
  .description(
    'Solves endgames where play reaches them, and formations and the small boards exactly.',
  )
  .addCommand(endgames)
  .addCommand(books)
  .addCommand(styles)
  .addCommand(value)
  .addCommand(table)
  .addCommand(sample)
  .addCommand(check)
  .parseAsync()
  .catch((error: Error) => program.error(error.message));
