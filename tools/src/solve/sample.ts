import { type Board, createEngine, type Direction } from '@kibitz/engine';
import { number } from '../flags.ts';
import { seededRandom } from '../seeds.ts';
import { bestOf, writePosition } from './positions.ts';
import { type ProblemFlags, problemCommand, problemOf, solve } from './problem.ts';

/** Orders in which five larger tiles stand in the block, as ranks from the largest. */
const ORDERS = ['012/34', '013/24', '014/23', '023/14', '024/13'];
const ONE_POSITION_IN = 40;
/** Until the free tiles add up to this, a game is still leaving its bare start. */
const OPENING_SUM = 24;

interface Flags extends ProblemFlags {
  readonly count: number;
  readonly slips: number;
  readonly seed: number;
}

function startOf({ formation, tile }: Flags, random: () => number): Board {
  const larger = [32_768, 16_384, 8192, 4096, 2048, 1024, 512]
    .filter((other) => other > tile)
    .slice(tile > 512 ? 0 : 1);
  if (larger.length > 5) larger.splice(Math.floor(random() * larger.length), 1);
  const free = [[2, 4, 0, 0], Array(4).fill(0)];
  if (formation === 'snake') return [larger.slice(0, 4), [2, 4, tile, larger[4]], ...free];
  const [top, second] = ORDERS[Math.floor(random() * ORDERS.length)]
    .split('/')
    .map((ranks) => [...ranks].map((rank) => larger[Number(rank)]));
  return [[...top, 2], [...second, tile, 4], ...free];
}

async function run(flags: Flags): Promise<void> {
  const { tile, fourRate, count, slips, seed } = flags;
  const solution = solve(problemOf(flags));
  const engine = await createEngine();
  const random = seededRandom(seed);
  for (let found = 0, deal = seed * count; found < count; deal++) {
    let game = engine.newGame({ board: startOf(flags, random), goal: null, fourRate, seed: deal });
    while (found < count) {
      const { board } = game;
      const values = solution.chances(board);
      const best = bestOf(values);
      if (!best || values[best] === 0 || values[best] === 1) break;
      const moves = Object.keys(values) as Direction[];
      const freeSum = board.flat().reduce((sum, cell) => sum + (cell < tile ? cell : 0), 0);
      if (moves.length > 1 && freeSum >= OPENING_SUM && random() * ONE_POSITION_IN < 1) {
        console.log(writePosition({ board, tile, values }));
        found++;
      }
      game = game.move(random() < slips ? moves[Math.floor(random() * moves.length)] : best);
    }
  }
}

export const sample = problemCommand('sample')
  .description('print positions from perfect play in a block or a snake, with their exact values')
  .option('--count <n>', 'how many', number, 1000)
  .option('--slips <share>', 'the share of moves made at random', number, 0)
  .option('--seed <n>', 'which games to play', number, 1)
  .action(run);
