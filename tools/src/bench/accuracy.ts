import { createEngine, type Game } from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { meanAndError } from '../statistics.ts';

const SIDES = ['3', '4', '5'];
/** Games on 3×3 are short and differ widely, so it gets this many times as many. */
const MORE_ON_SMALL = 12;

async function run(
  sides: string[],
  { games, maxMoves }: { games: number; maxMoves: number },
): Promise<void> {
  const engine = await createEngine();
  console.log(`\nAccuracy by the share of random moves, in games of up to ${maxMoves} moves`);
  for (const size of (sides.length > 0 ? sides : SIDES).map(Number)) {
    const count = size === 3 ? MORE_ON_SMALL * games : games;
    const cells: string[] = [];
    for (const randomShare of [0, 0.05, 0.2, 0.5, 1]) {
      const accuracies: number[] = [];
      for (let seed = 1; seed <= count; seed++) {
        const isDone = ({ moveCount }: Game): boolean => moveCount === maxMoves;
        const game = await play(
          engine,
          engine.newGame({ size, goal: null, seed }),
          { randomShare },
          isDone,
        );
        const { accuracy } = await engine.review(game);
        if (accuracy !== null) accuracies.push(accuracy);
      }
      cells.push(
        `${100 * randomShare}%: ${accuracies.length > 1 ? meanAndError(accuracies, 1) : 'not judged'}`,
      );
    }
    console.log(`  ${size}×${size}, ${count} games  ${cells.join('   ')}`);
  }
}

export const benchmark = new Command('accuracy')
  .description('whether accuracy measures skill')
  .addArgument(new Argument('[sides...]', 'default: all').choices(SIDES))
  .option('--games <count>', 'for each share, on 4×4 and 5×5', number, 8)
  .option('--max-moves <count>', 'of a game', number, 1000)
  .action(run);
