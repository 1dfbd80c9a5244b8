import { type Batch, createEngine } from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { type Bitboard, newBitboard } from './support/bitboard.ts';
import { cpuTime, interleave, printHeading, printRow } from './support/measure.ts';

const COUNT = 1024;
const SAMPLE = 64;

/** Plays about so many moves, and gives how many it played and the points that they earned. */
type Player = (moves: number) => { readonly moves: number; readonly points: number };

function onBitboard({ xorshift, choose, legalMoves, slide, spawn }: Bitboard): Player {
  const board = new Int32Array(2);
  /** The generator's bits, and the moves and the points so far. */
  const tally = new Int32Array([1, 0, 0]);

  /** A function for each game is compiled better than one long loop, which has to be entered midway. */
  function playGame(): void {
    let bits = xorshift(tally[0]);
    let moves = 0;
    let points = 0;
    board[0] = board[1] = 0;
    spawn(board, 0, bits);
    for (;;) {
      bits = xorshift(bits);
      spawn(board, 0, bits);
      const mask = legalMoves(board, 0);
      if (mask === 0) break;
      bits = xorshift(bits);
      points += slide(board, 0, 0, choose(mask, bits));
      moves++;
    }
    tally[0] = bits;
    tally[1] += moves;
    tally[2] += points;
  }

  return (wanted) => {
    tally.fill(0, 1);
    while (tally[1] < wanted) playGame();
    return { moves: tally[1], points: tally[2] };
  };
}

function bySteps(batch: Batch, bitboard: Bitboard): Player {
  const actions = new Uint8Array(batch.count);
  return (wanted) => {
    let [bits, moves, points] = [1, 0, 0];
    for (; moves < wanted; moves += batch.count) {
      bits = chooseAll(bitboard, batch.legal, actions, bits);
      batch.step(actions);
      // A sample shows the points a move, and the bitboard has its sum for nothing.
      for (let game = 0; game < SAMPLE; game++) points += batch.rewards[game];
    }
    return { moves, points: (points * batch.count) / SAMPLE };
  };
}

/** A choice takes 16 random bits, so one number serves two games. Gives the generator's next state. */
function chooseAll(
  { xorshift, choose }: Bitboard,
  legal: Uint8Array,
  actions: Uint8Array,
  state: number,
): number {
  let bits = state | 0;
  for (let game = 0; game < actions.length; game += 2) {
    bits = xorshift(bits);
    actions[game] = choose(legal[game], bits);
    actions[game + 1] = choose(legal[game + 1], bits >>> 16);
  }
  return bits;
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
  const bitboard = newBitboard();
  const subjects = [
    { name: 'bitboard', side: 4, play: onBitboard(bitboard) },
    { name: 'steps', side: 4, play: bySteps(batchOf(4), bitboard) },
    { name: 'play-outs', side: 4, play: byPlayOuts(batchOf(4)) },
    ...[3, 5, 8, 12].map((side) => ({
      name: `${side}×${side}`,
      side,
      play: bySteps(batchOf(side), bitboard),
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
