// A move, an undo and a save early and late in a game, through the controller and real files.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEngine, DIRECTIONS, type Engine, type Game } from '@kibitz/engine';
import { type Controller, createSolver, startController, systemClock } from '@kibitz/play';
import { Command } from 'commander';
import { median } from 'simple-statistics';
import { createFileStore } from '../../../apps/cli/src/store/file-store.ts';
import { printHeading, printRow } from './support/measure.ts';

const LENGTHS = [10, 1_000_000];
const ROUNDS = 2000;

function gameOf(engine: Engine, length: number): Game {
  let game = engine.newGame({ size: 12, rules: 'endless', seed: 1 });
  for (let turn = 0; game.moveCount < length; turn++) {
    assert.equal(game.status, 'playing');
    game = game.move(DIRECTIONS[turn % 4]);
  }
  return game;
}

function open(engine: Engine, home: string, game?: Game): Promise<Controller> {
  const store = createFileStore(home);
  return startController({ engine, solver: createSolver(), store, clock: systemClock, game });
}

async function microseconds(action: () => unknown): Promise<number> {
  const start = performance.now();
  const result = action();
  if (result instanceof Promise) await result;
  return (performance.now() - start) * 1000;
}

/** Each round plays another way, so that the history branches every time. */
async function playRound(
  engine: Engine,
  controller: Controller,
  round: number,
): Promise<Record<string, number>> {
  const ways = engine.legalMoves(controller.getState().game.board);
  return {
    move: await microseconds(() => controller.move(ways[round % ways.length])),
    'its save': await microseconds(controller.saved),
    undo: await microseconds(controller.undo),
    "undo's save": await microseconds(controller.saved),
  };
}

async function run(): Promise<void> {
  const engine = await createEngine();
  const scratch = mkdtempSync(join(tmpdir(), 'kibitz-saves-'));
  try {
    const controllers = await Promise.all(
      LENGTHS.map((length) => open(engine, join(scratch, `${length}`), gameOf(engine, length))),
    );
    await Promise.all(controllers.map((controller) => controller.saved()));
    const samples: Record<string, number>[][] = LENGTHS.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [which, controller] of controllers.entries()) {
        samples[which].push(await playRound(engine, controller, round));
      }
    }
    for (const length of LENGTHS) {
      const { game, notices } = (await open(engine, join(scratch, `${length}`))).getState();
      assert.deepEqual([game.moveCount, game.canRedo, notices], [length, true, []]);
    }

    printHeading('median, 12×12', 'move 10', 'move 1,000,000');
    for (const name of Object.keys(samples[0][0])) {
      const [early, late] = samples.map((rounds) => median(rounds.map((times) => times[name])));
      printRow(name, early, late, 'µs');
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export const benchmark = new Command('saves')
  .description('a move, an undo and a save to files, early and late in a game')
  .action(run);
