// Learns 2048 from nothing by temporal differences, and then has the coach review a game of its own.
//   node td-learning.js [MILLIONS_OF_MOVES]
import { createEngine, DIRECTIONS } from '@kibitz/engine';

const MILLIONS = Number(process.argv[2] ?? 50);
const GAMES = 32;
const RATE = 0.008;

// An n-tuple network: a board's value is a sum of weights, one for each row, column and 2×2 square,
// chosen by its four tiles. It values afterstates, the boards that moves leave before their new tile.
const TUPLES = 17;
const weights = new Float32Array(TUPLES << 16);

const engine = await createEngine();
const batch = engine.newBatch({ count: GAMES, seed: 1 });
// Each call on a batch writes into the same arrays.
const { legal, ended } = batch;
const { boards, rewards } = batch.afterstates();
const rows = new Int32Array(boards.buffer, boards.byteOffset, boards.length / 4);
const actions = new Uint8Array(GAMES);
const tried = new Uint16Array(TUPLES);
/** The features of each game's last afterstate. */
const last = new Uint16Array(GAMES * TUPLES);

/**
 * Writes which weight each tuple takes on a board. A row is one word, with a byte for each cell.
 * @type {(board: number, features: Uint16Array, at: number) => void}
 */
function findFeatures(board, features, at) {
  const top = rows[4 * board] | (rows[4 * board + 1] << 4);
  const middle = rows[4 * board + 1] | (rows[4 * board + 2] << 4);
  const bottom = rows[4 * board + 2] | (rows[4 * board + 3] << 4);
  for (let line = 0; line < 4; line++) {
    const row = rows[4 * board + line];
    features[at + line] = row | (row >> 12);
    features[at + 4 + line] = ((top >> (8 * line)) & 255) | ((bottom >> (8 * line)) << 8);
  }
  for (let x = 0; x < 3; x++) {
    features[at + 8 + x] = top >> (8 * x);
    features[at + 11 + x] = middle >> (8 * x);
    features[at + 14 + x] = bottom >> (8 * x);
  }
}

/** @type {(features: Uint16Array, at: number) => number} */
function valueAt(features, at) {
  let sum = 0;
  for (let tuple = 0; tuple < TUPLES; tuple++) sum += weights[(tuple << 16) + features[at + tuple]];
  return sum;
}

/** Picks each game's best move, and moves the value of its last afterstate toward that move's. */
function chooseAndLearn() {
  batch.afterstates();
  for (let game = 0, at = 0; game < GAMES; game++, at += TUPLES) {
    let best = -Infinity;
    for (let action = 0; action < 4; action++) {
      if (((legal[game] >> action) & 1) === 0) continue;
      findFeatures(4 * game + action, tried, 0);
      const value = rewards[4 * game + action] + valueAt(tried, 0);
      if (value <= best) continue;
      best = value;
      actions[game] = action;
    }
    const change = RATE * ((ended[game] ? 0 : best) - valueAt(last, at));
    for (let tuple = 0; tuple < TUPLES; tuple++)
      weights[(tuple << 16) + last[at + tuple]] += change;
    findFeatures(4 * game + actions[game], last, at);
  }
}

const cpuSeconds = () => process.cpuUsage().user / 1e6;
for (let done = 0; done < MILLIONS; ) {
  const millions = Math.min(10, MILLIONS - done);
  const before = cpuSeconds();
  let [games, wins, points] = [0, 0, 0];
  for (let step = 0; step < (millions * 1e6) / GAMES; step++) {
    chooseAndLearn();
    batch.step(actions);
    for (let game = 0; game < GAMES; game++) {
      if (!ended[game]) continue;
      games++;
      points += batch.finalScores[game];
      wins += Math.max(...batch.finalBoards.subarray(16 * game, 16 * game + 16)) >= 11 ? 1 : 0;
    }
  }
  done += millions;
  const now = cpuSeconds();
  console.log(
    `${now.toFixed(0)} s, ${(millions / (now - before)).toFixed(2)}M moves a second:`,
    `${games} games, mean score ${Math.round(points / games)}, ${Math.round((100 * wins) / games)}% reach 2048`,
  );
}

// A seed gives the same tiles in a batch as in a game, so a game can follow one and be reviewed.
while (!ended[0]) {
  chooseAndLearn();
  batch.step(actions);
}
let game = engine.newGame({ seed: batch.seeds[0], goal: null });
while (game.status === 'playing') {
  chooseAndLearn();
  batch.step(actions);
  game = game.move(DIRECTIONS[actions[0]]);
}
const { accuracy, counts } = await engine.review(game, { level: 'fast' });
console.log(`A game of ${game.score} points has an accuracy of ${accuracy?.toFixed(1)}:`, counts);
