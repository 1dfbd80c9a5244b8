import { readFileSync } from 'node:fs';
import { readBoard } from '../../src/index.ts';

/** Positions with each move's exact value, from a solver that shares no code with ours. */
export function exactPositions(name) {
  const text = readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const { board, tile, ...values } = JSON.parse(line);
      const [best, most] = Object.entries(values).sort((a, b) => b[1] - a[1])[0];
      return { board: readBoard(board), tile, values, best, most };
    });
}

const transposed = (board) => board[0].map((_, x) => board.map((row) => row[x]));
const mirrored = (board) => board.map((row) => row.toReversed());
const SWAPS = [
  [transposed, { up: 'left', left: 'up', down: 'right', right: 'down' }],
  [mirrored, { up: 'up', left: 'right', down: 'down', right: 'left' }],
];

/** A board in all eight orientations, each with what its directions become. */
export function orientations(board) {
  const all = [{ board, moves: { up: 'up', right: 'right', down: 'down', left: 'left' } }];
  while (all.length < 8) {
    const [turn, swap] = SWAPS[all.length % 2];
    const last = all.at(-1);
    const moves = Object.entries(last.moves).map(([from, to]) => [from, swap[to]]);
    all.push({ board: turn(last.board), moves: Object.fromEntries(moves) });
  }
  return all;
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
