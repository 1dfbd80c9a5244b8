import { packData, tableName, tablePurpose, writeTable } from '@kibitz/engine/internal';
import { dataPath } from '../data-files.ts';
import { number } from '../flags.ts';
import { replaceFile } from '../replace-file.ts';
import { findReached, keepBest } from './cut.ts';
import { type ProblemFlags, problemCommand, problemOf, progress, solve } from './problem.ts';
import { TEACHING_BOARDS, teachingTablePath } from './teaching-table.ts';

/** The boards that ship, and the bits of a value. A small chance needs more to tell moves apart. */
const USUAL_SIZE = { boards: 1_100_000, bits: 12 };
const SHIPPED: Record<string, Partial<typeof USUAL_SIZE>> = {
  'five-256': { boards: 1_600_000 },
  'block-512': { boards: 950_000 },
  'snake-256': { boards: 480_000 },
  'snake-512': { boards: 550_000 },
  'block-1024': { boards: 500_000, bits: 14 },
};

export const table = problemCommand('table')
  .description('solve a formation, and cut it down to a table to ship and one to teach from')
  .option('--boards <count>', 'the boards to ship', number)
  .option('--out <file>', "where to write the table, if not to the engine's data")
  .action(async (flags: ProblemFlags & { boards?: number; out?: string }) => {
    const problem = problemOf(flags);
    const solution = solve(problem);
    const reached = findReached(solution, progress('Following play'));
    const tableOf = (boards: number, bits: number): Uint16Array =>
      writeTable(problem, keepBest(reached, boards, 2 ** bits - 1));
    replaceFile(teachingTablePath(problem), tableOf(TEACHING_BOARDS, 16));

    const { boards, bits } = { ...USUAL_SIZE, ...SHIPPED[tableName(problem)], ...flags };
    const file = await packData(tablePurpose(problem), tableOf(boards, bits));
    const out = flags.out ?? dataPath(`${tableName(problem)}.bin`);
    replaceFile(out, file);
    console.log(`Wrote ${out}: ${file.length} bytes. ${solution.folder} may now be deleted.`);
  });
