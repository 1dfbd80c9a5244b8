import {
  createEngine,
  DIRECTIONS,
  type Engine,
  type Game,
  writeGame,
  writeGameUpdate,
} from '@kibitz/engine';
import { Command } from 'commander';
import { cpuTime, leastTimes, printHeading, printRow } from './support/measure.ts';

const LONG = 1_000_000;
/** Costs repeat every 128 moves, so each figure is a mean over that many positions. */
const WINDOW = 128;

function playTo(start: Game, moveCount: number): Game {
  let game = start;
  for (let turn = game.moveCount; game.moveCount < moveCount; turn++) {
    const next = game.move(DIRECTIONS[turn % 4]);
    if (next === game && game.status === 'lost') throw new Error('the sample game was lost');
    game = next;
  }
  return game;
}

async function compareReading(engine: Engine, game: Game): Promise<void> {
  printHeading('reading', '100,000', '1,000,000');
  // A replay holds no undone moves, so it cuts the game to length.
  const games = [engine.readGame(writeGame(game.at(LONG / 10), 'verse')), game];
  for (const format of ['kibitz', 'verse'] as const) {
    const files = games.map((cut) => new TextEncoder().encode(writeGame(cut, format)));
    const [small, large] = await leastTimes(files, 3, (bytes) => engine.readGame(bytes));
    printRow(format, small, large, 'ms');
  }
}

async function compareSteps(opening: Game, long: Game): Promise<void> {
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
    const times = await leastTimes(windows, 7, (games) => {
      for (let call = 0; call < calls; call++)
        action(games[call % WINDOW], games[(call % WINDOW) + 1]);
    });
    const [early, late] = times.map((time) => (1000 * time) / calls);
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

async function run(): Promise<void> {
  const engine = await createEngine();
  const opening = engine.newGame({ size: 8, goal: null, seed: 1 });
  const before = memoryInUse();
  let long = opening;
  const playing = await cpuTime(() => {
    long = playTo(opening, LONG);
  });
  const bytesPerMove = (memoryInUse() - before) / LONG;
  console.log(
    `8×8, ${engine.backend}: ${Math.round((1000 * LONG) / playing)} moves a second, ${bytesPerMove.toFixed(1)} bytes a move`,
  );
  await compareReading(engine, long);
  await compareSteps(opening, long);
}

export const benchmark = new Command('records')
  .description('the memory, steps and reading of a game of a million moves')
  .action(run);
