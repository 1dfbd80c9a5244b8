import { createEngine, DIRECTIONS, type Game, writeGame, writeGameUpdate } from '@kibitz/engine';
import { cpuTime, leastTimes, printHeading, printRow } from '../measure.ts';
import { timeRefusals } from './refusals.ts';

const LONG = 1_000_000;
/** Costs repeat every 128 moves, so each figure is a mean over that many positions. */
const WINDOW = 128;

const engine = await createEngine();

function playTo(start: Game, moveCount: number): Game {
  let game = start;
  for (let turn = game.moveCount; game.moveCount < moveCount; turn++) {
    const next = game.move(DIRECTIONS[turn % 4]);
    if (next === game && game.status === 'lost') throw new Error('the sample game was lost');
    game = next;
  }
  return game;
}

function compareReading(game: Game): void {
  printHeading('reading', '100,000', '1,000,000');
  // A replay holds no undone moves, so it cuts the game to length.
  const games = [engine.readGame(writeGame(game.at(LONG / 10), 'verse')), game];
  for (const format of ['kibitz', 'verse'] as const) {
    const files = games.map((cut) => new TextEncoder().encode(writeGame(cut, format)));
    const [small, large] = leastTimes(files, 3, (bytes) => engine.readGame(bytes));
    printRow(format, small, large, 'ms');
  }
}

function compareSteps(opening: Game, long: Game): void {
  printHeading('at move', '10', '1,000,000');
  const windows = [playTo(opening, 10), long].map((start) => {
    const games = [start];
    while (games.length <= WINDOW)
      games.push(playTo(games[games.length - 1], start.moveCount + games.length));
    return games;
  });
  const end = playTo(long, LONG + 1000);
  const actions: Record<string, (game: Game, next: Game) => unknown> = {
    move: (game, next) => playTo(game, next.moveCount),
    undo: (game) => game.undo(),
    'undo and redo': (game) => game.undo().redo(),
    save: writeGameUpdate,
    jump: (game) => end.at(game.moveCount),
  };
  for (const [name, action] of Object.entries(actions)) {
    const calls = WINDOW * (name === 'jump' ? 5 : 100);
    const [early, late] = leastTimes(windows, 7, (games) => {
      for (let call = 0; call < calls; call++)
        action(games[call % WINDOW], games[(call % WINDOW) + 1]);
    }).map((time) => (1000 * time) / calls);
    printRow(name, early, late, 'µs');
  }
}

function memoryInUse(): number {
  if (!globalThis.gc) throw new Error('run this with node --expose-gc');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const opening = engine.newGame({ size: 8, goal: null, seed: 1 });
const before = memoryInUse();
let long = opening;
const playing = cpuTime(() => {
  long = playTo(opening, LONG);
});
const bytesPerMove = (memoryInUse() - before) / LONG;
console.log(
  `8×8, ${engine.backend}: ${Math.round((1000 * LONG) / playing)} moves a second, ${bytesPerMove.toFixed(1)} bytes a move`,
);
compareReading(long);
compareSteps(opening, long);
timeRefusals(engine);
