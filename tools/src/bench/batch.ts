import { type Batch, createEngine } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { choose, legalMoves, slide, spawn, xorshift } from './support/bitboard.ts';
import { cpuTime, interleave, printHeading, printRow } from './support/measure.ts';

const COUNT = 1024;

/** Plays about so many moves, and gives how many it played and the points that they earned. */
type Player = (moves: number) => { readonly moves: number; readonly points: number };

function onBitboard(): Player {
  const board = new Int32Array(2);
  return (wanted) => {
    let [bits, moves, points] = [1, 0, 0];
    while (moves < wanted) {
      board.fill(0);
      for (let tile = 0; tile < 2; tile++) {
        bits = xorshift(bits);
        spawn(board, 0, bits);
      }
      for (let mask = legalMoves(board, 0); mask !== 0; mask = legalMoves(board, 0), moves++) {
        bits = xorshift(bits);
        points += slide(board, 0, 0, choose(mask, bits));
        bits = xorshift(bits);
        spawn(board, 0, bits);
      }
    }
    return { moves, points };
  };
}

function bySteps(batch: Batch): Player {
  const actions = new Uint8Array(batch.count);
  const { count, legal, rewards } = batch;
  return (wanted) => {
    let [bits, moves, points] = [1, 0, 0];
    for (; moves < wanted; moves += count) {
      for (let game = 0; game < count; game++) {
        bits = xorshift(bits);
        actions[game] = choose(legal[game], bits);
        points += rewards[game];
      }
      batch.step(actions);
    }
    return { moves, points };
  };
}

function byPlayOuts(batch: Batch): Player {
  return (wanted) => {
    let [moves, points] = [0, 0];
    while (moves < wanted) {
      batch.playOut();
      for (let game = 0; game < batch.count; game++) {
        moves += batch.moves[game];
        points += batch.rewards[game];
      }
    }
    return { moves, points };
  };
}

async function run(flags: { moves: number; runs: number; backend: 'wasm' | 'ts' }): Promise<void> {
  const engine = await createEngine({ backend: flags.backend });
  const batchOf = (size: number): Batch => engine.newBatch({ count: COUNT, size, seed: 1 });
  const subjects = [
    { name: 'bitboard', side: 4, play: onBitboard() },
    { name: 'steps', side: 4, play: bySteps(batchOf(4)) },
    { name: 'play-outs', side: 4, play: byPlayOuts(batchOf(4)) },
    ...[3, 5, 8, 12].map((side) => ({
      name: `${side}×${side}`,
      side,
      play: bySteps(batchOf(side)),
    })),
  ];
  const figures = await interleave(subjects, flags.runs, async ({ side, play }) => {
    let played = { moves: 0, points: 0 };
    const ms = await cpuTime(() => {
      played = play((flags.moves * 16) / side ** 2);
    });
    return { ns: (1e6 * ms) / played.moves, points: played.points / played.moves };
  });
  const ns = figures.map((runs) => Math.min(...runs.map((figure) => figure.ns)));

  console.log(`Random legal moves in ${COUNT} games, by the least CPU time of ${flags.runs} runs`);
  printHeading('moves a second', 'bitboard', 'batch');
  for (const at of [1, 2]) printRow(subjects[at].name, 1000 / ns[0], 1000 / ns[at], 'M');
  printHeading('points a move', 'bitboard', 'batch');
  for (const at of [1, 2])
    printRow(subjects[at].name, figures[0][0].points, figures[at][0].points, '');
  printHeading('a step, by cell', '4×4', 'this size');
  for (const [at, { name, side }] of subjects.entries()) {
    if (side !== 4) printRow(name, ns[1] / 16, ns[at] / side ** 2, 'ns');
  }
}

export const benchmark = new Command('batch')
  .description('`newBatch` against a bitboard in plain JavaScript')
  .option('--moves <count>', 'how many moves on 4×4 in each run', number, 3_000_000)
  .option('--runs <count>', 'how many runs of each', number, 7)
  .option('--backend <name>', 'wasm or ts', 'wasm')
  .action(run);
