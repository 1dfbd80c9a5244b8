// A bot that knows no strategy: it plays the move after which random games score most.
//   node monte-carlo.js [PLAY_OUTS_FOR_EACH_MOVE]
import { createEngine, DIRECTIONS } from '@kibitz/engine';

const PLAY_OUTS = Number(process.argv[2] ?? 250);

const engine = await createEngine();
// The batch has seeds of its own, so its play-outs tell nothing of the real game's next tiles.
const batch = engine.newBatch({ count: 4 * PLAY_OUTS, seed: 1_000_000 });
const boards = new Uint8Array(16 * batch.count);
const actions = Uint8Array.from({ length: batch.count }, (_, index) => index % 4);

/** @type {(board: import('@kibitz/engine').Board) => import('@kibitz/engine').Direction} */
function choose(board) {
  const exponents = Uint8Array.from(board.flat(), (tile) => (tile ? Math.log2(tile) : 0));
  for (let index = 0; index < batch.count; index++) boards.set(exponents, 16 * index);
  batch.playOut({ boards, actions });

  const totals = [0, 0, 0, 0];
  for (let index = 0; index < batch.count; index++) totals[actions[index]] += batch.rewards[index];
  const totalOf = (direction) => totals[DIRECTIONS.indexOf(direction)];
  return engine.legalMoves(board).sort((first, second) => totalOf(second) - totalOf(first))[0];
}

let game = engine.newGame({ seed: 1, goal: null });
while (game.status === 'playing') game = game.move(choose(game.board));

console.table(game.board);
const { accuracy } = await engine.review(game, { level: 'fast' });
console.log(
  `${game.score} points in ${game.moveCount} moves, with an accuracy of ${accuracy?.toFixed(1)}`,
);
