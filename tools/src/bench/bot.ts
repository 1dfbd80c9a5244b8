import assert from 'node:assert/strict';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { KIBITZ, runNode } from './support/kibitz.ts';
import { printHeading, printRow } from './support/measure.ts';

function selfplay(flags: readonly string[]): { games: string[]; moves: number; ms: number } {
  const { status, stdout, stderr, ms } = runNode([KIBITZ, 'selfplay', '--json', ...flags]);
  assert.equal(status, 0, stderr);
  const lines = stdout.trimEnd().split('\n');
  return {
    games: lines.slice(0, -1),
    moves: JSON.parse(lines[lines.length - 1]).summary.moves,
    ms,
  };
}

function run({ games, level }: { games: number; level: string }): void {
  const flags = [`--games=${games}`, '--threads=1'];
  const alone = selfplay([...flags, `--level=${level}`]);
  const bot = selfplay([
    ...flags,
    `--bot="${process.execPath}" "${KIBITZ}" engine --level=${level}`,
  ]);
  assert.deepEqual(bot.games, alone.games);
  console.log(`The same ${games} games, of ${alone.moves} moves in all`);
  printHeading('on the clock', 'selfplay', 'with --bot');
  printRow(level, alone.ms / 1000, bot.ms / 1000, 's');
}

export const benchmark = new Command('bot')
  .description('selfplay with `kibitz engine` as its bot, against selfplay alone')
  .option('--games <count>', 'how many whole 4×4 games', number, 5)
  .option('--level <level>', 'the AI level', 'fast')
  .action(run);
