import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { DIRECTIONS, printable } from '@kibitz/engine';
import fc from 'fast-check';
import type { FuzzOptions, Tally } from './fuzz.ts';

const KIBITZ = fileURLToPath(new URL('../../../apps/cli/dist/kibitz.js', import.meta.url));
const HANG_MS = 100_000;
const LINE_FEED = 0x0a;
/** Follows every line, so that a lost or an extra answer shows at once, as does a changed engine. */
const CANARY = Buffer.from('{"id":"canary","board":"123/021/001"}');

function mostly<Value>(sound: fc.Arbitrary<Value>): fc.Arbitrary<unknown> {
  return fc.oneof({ arbitrary: sound, weight: 9 }, fc.jsonValue({ maxDepth: 3 }));
}

const rows = fc
  .tuple(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 5 }))
  .chain(([height, width]) => {
    const tile = fc.constantFrom(0, 0, 2, 2, 4, 8, 64, 1024, 2 ** 48);
    const row = fc.array(tile, { minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  });
const boardText = rows.map((board) => board.map((row) => row.join(' ')).join('/'));
const direction = fc.constantFrom(...DIRECTIONS);

const request = fc
  .record(
    {
      id: fc.jsonValue({ maxDepth: 2 }),
      op: mostly(fc.constantFrom('hint', 'grade', 'slide', 'toString', '__proto__')),
      board: mostly(fc.oneof(rows, boardText, fc.array(fc.jsonValue({ maxDepth: 1 })))),
      played: mostly(direction),
      direction: mostly(direction),
      level: mostly(fc.constant('fast')),
      evaluator: mostly(fc.constantFrom('auto', 'heuristic', 'learned')),
      fourRate: mostly(fc.double({ min: 0, max: 1 })),
      goal: mostly(fc.constantFrom(null, 8, 2048, 2 ** 48)),
      maxNodes: mostly(fc.nat(1000)),
      timeLimit: mostly(fc.nat(100)),
    },
    { requiredKeys: ['op', 'board'] },
  )
  .map((fields) => JSON.stringify(fields));

const whole = fc
  .oneof({ arbitrary: request, weight: 4 }, boardText, fc.json())
  .map((text) => Buffer.from(text));

/** Some bytes of a line give way to others, which may be no UTF-8. */
const damaged = fc
  .tuple(whole, fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 3 }))
  .map(([line, place, cut, added]) => {
    const at = place % line.length;
    const kept = added.filter((byte) => byte !== LINE_FEED);
    return Buffer.concat([line.subarray(0, at), kept, line.subarray(at + cut)]);
  });

function idOf(line: Buffer): string | undefined {
  try {
    return JSON.stringify(JSON.parse(line.toString().trim())?.id);
  } catch {
    return undefined;
  }
}

/** `result` or the error's code. Anything else is a fault. */
function outcomeOf(line: Buffer, text: string): string {
  const { id, error, ...result } = JSON.parse(text);
  assert.equal(JSON.stringify(id), idOf(line));
  if (!error) {
    assert.ok(['best', 'gained'].some((field) => field in result));
    return 'result';
  }
  assert.deepEqual(result, {});
  assert.match(error.code, /^[a-z-]+$/);
  assert.equal(printable(error.message), error.message);
  return error.code;
}

/** Pipes sound and damaged lines through one `kibitz engine`. */
export function fuzzProtocol({ backend, seed, runs }: FuzzOptions): Tally {
  const lines = fc.sample(fc.oneof(whole, damaged), { seed, numRuns: runs });
  const sent = [CANARY, ...lines.flatMap((line) => [line, CANARY])];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [KIBITZ, 'engine', '--level=fast', `--backend=${backend}`],
    {
      input: Buffer.concat(sent.flatMap((line) => [line, Buffer.of(LINE_FEED)])),
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: HANG_MS,
    },
  );
  const [expected, ...answers] = stdout.split('\n');
  const tally: Tally = {};
  for (const [index, line] of lines.entries()) {
    try {
      const outcome = outcomeOf(line, answers[2 * index]);
      assert.equal(answers[2 * index + 1], expected);
      tally[outcome] = (tally[outcome] ?? 0) + 1;
    } catch (cause) {
      throw new Error(`With seed ${seed}, on the line ${printable(`${line}`)}\n${stderr}`, {
        cause,
      });
    }
  }
  assert.deepEqual([status, stderr, answers.slice(2 * runs)], [0, '', ['']]);
  return tally;
}
