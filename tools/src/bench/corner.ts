import { type Board, createEngine, isMistake } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { CORNER_PLAYERS, playScript } from '../players.ts';

const OPEN_FROM = 6;
/** A script seldom passes 512, so games also begin with a tile in the corner. */
const HEAD_STARTS = [0, 256, 512, 1024, 2048, 4096, 8192, 16_384];

function boardWith(corner: number): Board {
  return [[corner, 0, 0, 0], [2, 0, 0, 0], [0, 0, 0, 2], Array(4).fill(0)];
}

async function run({ games, fourRate }: { games: number; fourRate: number }): Promise<void> {
  const engine = await createEngine();
  const byTop = new Map<number, { moves: number; condemned: number }>();
  let seed = 1;
  for (const corner of HEAD_STARTS) {
    for (const script of Object.values(CORNER_PLAYERS)) {
      for (let count = 0; count < (corner ? games : 4 * games); count++) {
        const settings = { goal: null, fourRate, seed: seed++ };
        const start = engine.newGame({ board: boardWith(corner), ...settings });
        for (const { board, direction } of playScript(engine, start, script).turns()) {
          const cells = board.flat();
          if (cells.filter((cell) => cell === 0).length < OPEN_FROM) continue;
          const { grade } = await engine.gradeMove(board, direction, { fourRate });
          const top = Math.max(...cells, 32);
          const tally = byTop.get(top) ?? { moves: 0, condemned: 0 };
          tally.moves++;
          if (isMistake(grade)) tally.condemned++;
          byTop.set(top, tally);
        }
      }
    }
  }
  console.log(
    `\nMistakes and blunders on boards with ${OPEN_FROM} empty cells or more, by top tile`,
  );
  for (const [top, { moves, condemned }] of [...byTop].sort(([a], [b]) => a - b)) {
    const share = ((100 * condemned) / moves).toFixed(2);
    console.log(`  ${String(top).padStart(5)}: ${condemned} of ${moves} moves, ${share}%`);
  }
}

export const benchmark = new Command('corner')
  .description('how often the coach condemns a plain corner player on an open board')
  .option('--games <count>', 'for each script and head start', number, 10)
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
  .action(run);
