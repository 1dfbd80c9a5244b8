import { Command, Option } from 'commander';
import { packData } from '../../../packages/engine/src/data/pack.ts';
import { tablePurpose } from '../../../packages/engine/src/evaluators/formation/index.ts';
import {
  LOOSE_BLOCK,
  PLAIN_BLOCK,
} from '../../../packages/engine/src/evaluators/formation/layouts.ts';
import { writeTable } from '../../../packages/engine/src/evaluators/formation/table.ts';
import { CHECKPOINTS, dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { replaceFile } from '../replace-file.ts';
import { findReached, keepLikeliest } from './cut.ts';
import { Solution } from './solution.ts';
import { TEACHING_BOARDS, teachingTablePath } from './teaching-table.ts';

/** By tile: the boards that ship. */
const SHIPPED_BOARDS: Record<number, number> = { 256: 700_000, 512: 1_700_000 };

export interface BlockFlags {
  readonly tile: number;
  readonly fourRate: number;
  readonly spare: number;
  readonly plain?: boolean;
}

/** A command with the flags that say which block is meant. */
export function blockCommand(name: string): Command {
  return new Command(name)
    .addOption(
      new Option('--tile <tile>', 'the tile to build: 256 or 512').argParser(number).default(512),
    )
    .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
    .option('--spare <sum>', 'how far past the tile the free tiles may add up', number, 60)
    .option('--plain', 'lock all six tiles, with no loose column');
}

/** Solves what is not solved yet, and says how far it is. */
export function solveBlock({ tile, fourRate, spare, plain }: BlockFlags): Solution {
  const layouts = plain ? PLAIN_BLOCK : LOOSE_BLOCK;
  const solution = new Solution({ layouts, tile, fourRate, spare }, CHECKPOINTS);
  solution.solve(progress('Solving'));
  return solution;
}

function progress(job: string): (shareDone: number) => void {
  let shown = -1;
  return (shareDone) => {
    const twentieths = Math.floor(shareDone * 20);
    if (twentieths > shown) console.error(`${job}: ${twentieths * 5}%`);
    shown = twentieths;
  };
}

export const table = blockCommand('table')
  .description('solve the block, and cut it down to a table to ship and one to teach from')
  .option('--boards <count>', 'the boards to ship', number)
  .option('--out <file>', "where to write the table, if not to the engine's data")
  .action(async (flags: BlockFlags & { boards?: number; out?: string }) => {
    const { tile, fourRate, boards = SHIPPED_BOARDS[tile] } = flags;
    const solution = solveBlock(flags);
    const reached = findReached(solution, progress('Following play'));
    const tableOf = (count: number): Uint16Array =>
      writeTable(solution.formation.layouts, keepLikeliest(reached, count));
    replaceFile(teachingTablePath(tile, fourRate), tableOf(TEACHING_BOARDS));

    const file = await packData({ ...tablePurpose(tile), fourRate }, tableOf(boards));
    const out = flags.out ?? dataPath(`block-${tile}.bin`);
    replaceFile(out, file);
    console.log(`Wrote ${out}: ${file.length} bytes. ${solution.folder} may now be deleted.`);
  });
