import { FORMATIONS, tableName, writeTable } from '@kibitz/engine/internal';
import { Command } from 'commander';
import { CHECKPOINTS } from '../data-files.ts';
import { number } from '../flags.ts';
import { firstLayers } from './cut.ts';
import { Solution } from './solution.ts';
import type { Problem } from './solver.ts';

export interface ProblemFlags {
  readonly formation: string;
  readonly tile: number;
  readonly fourRate: number;
  readonly spare: number;
  readonly plain?: boolean;
}

/** A command with the flags that say which formation is meant. */
export function problemCommand(name: string): Command {
  return new Command(name)
    .option('--formation <name>', "one of the engine's formations", 'block')
    .option('--tile <tile>', 'the twin to build', number, 512)
    .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
    .option('--spare <sum>', 'how far past the twin the free tiles may add up', number, 60)
    .option('--plain', 'keep every locked tile at home');
}

export function problemOf({ formation, tile, fourRate, spare, plain }: ProblemFlags): Problem {
  const found = FORMATIONS.find(({ name, twin }) => name === formation && twin === tile);
  if (!found) {
    throw new Error(`${formation}-${tile} is not among ${FORMATIONS.map(tableName).join(', ')}`);
  }
  return { ...found, layouts: found.layouts.slice(0, plain ? 1 : undefined), fourRate, spare };
}

/** Solves what is not solved yet, and says how far it is. */
export function solve(problem: Problem): Solution {
  const solution = new Solution(problem, CHECKPOINTS);
  if (problem.next) {
    const { formation, floor } = problem.next;
    const next = solve({ ...formation, fourRate: problem.fourRate, spare: problem.spare });
    solution.leadInto(writeTable(formation, firstLayers(next, problem.spare / 2)), floor);
  }
  solution.solve(progress('Solving'));
  return solution;
}

export function progress(job: string): (shareDone: number) => void {
  let shown = -1;
  return (shareDone) => {
    const twentieths = Math.floor(shareDone * 20);
    if (twentieths > shown) console.error(`${job}: ${twentieths * 5}%`);
    shown = twentieths;
  };
}
