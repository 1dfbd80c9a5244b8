import assert from 'node:assert/strict';
import * as api from '@kibitz/engine';
import fc from 'fast-check';
import { type Call, calls, THE_GAME } from './calls.ts';
import { damagedFiles } from './files.ts';

/** How often each outcome came up: `result`, or an error's code. */
export type Tally = Record<string, number>;

export interface FuzzOptions {
  readonly backend: 'wasm' | 'ts';
  readonly seed: number;
  readonly runs: number;
}

const HANG_MICROSECONDS = 10_000_000;
const CANARY = api.readBoard('1230/0210/0001/0000');

/** Reads damaged files. Whatever opens must also survive being saved. */
export async function fuzzFiles({ backend, seed, runs }: FuzzOptions): Promise<Tally> {
  const engine = await api.createEngine({ backend });
  const tally: Tally = {};
  const check = async (file: string | Uint8Array): Promise<void> => {
    await attempt(() => api.readBoard(file), {});
    const game = await attempt(() => engine.readGame(file), tally);
    if (game) assertSaves(engine, game);
  };
  await fc.assert(fc.asyncProperty(damagedFiles(engine), check), { seed, numRuns: runs });
  return tally;
}

/** Makes runs of calls with sound and unsound arguments. The engine must come out unchanged. */
export async function fuzzCalls({ backend, seed, runs }: FuzzOptions): Promise<Tally> {
  const engine = await api.createEngine({ backend });
  const probe = (): Promise<api.Analysis> =>
    engine.analyze(CANARY, { level: 'fast', evaluator: 'heuristic' });
  const expected = await probe();
  const tally: Tally = {};
  const check = async (script: Call[]): Promise<void> => {
    let game = engine.newGame({ seed, size: 3, goal: 16 });
    for (const call of script) {
      const result = await attempt(() => perform(call, engine, game), tally);
      if (result instanceof game.constructor) game = result as api.Game;
    }
    assertSaves(engine, game);
    assert.deepEqual(await probe(), expected);
  };
  const scripts = fc.array(calls, { minLength: 1, maxLength: 12 });
  await fc.assert(fc.asyncProperty(scripts, check), { seed, numRuns: runs });
  return tally;
}

function perform({ name, args }: Call, engine: api.Engine, game: api.Game): unknown {
  const [method, owner] = name.split('.').reverse();
  const target = owner ? { engine, game }[owner] : api;
  const given = args.map((value) => (value === THE_GAME ? game : value));
  const result = Reflect.apply(Reflect.get(Object(target), method), target, given);
  return method === 'turns' ? [...(result as Iterable<api.Turn>)] : result;
}

/** The result, or undefined after a coded error that is safe to print. Anything else is a fault. */
async function attempt<T>(action: () => T, tally: Tally): Promise<Awaited<T> | undefined> {
  const start = process.cpuUsage();
  let outcome = 'result';
  let result: Awaited<T> | undefined;
  try {
    result = await action();
  } catch (error) {
    if (!(error instanceof api.KibitzError)) throw error;
    assert.equal(api.printable(error.message), error.message);
    outcome = error.code;
  }
  assert.ok(process.cpuUsage(start).user < HANG_MICROSECONDS, 'this took as long as a hang');
  tally[outcome] = (tally[outcome] ?? 0) + 1;
  return result;
}

function assertSaves(engine: api.Engine, game: api.Game): void {
  const text = api.writeGame(game);
  const read = engine.readGame(text);
  assert.deepEqual([read.board, read.score, read.status], [game.board, game.score, game.status]);
  assert.equal(api.writeGame(read), text);
}
