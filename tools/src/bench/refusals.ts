import { createEngine, type Engine, KibitzError, LIMITS, writeGame } from '@kibitz/engine';
import { Command } from 'commander';
import { sealNext } from '../fuzz/files.ts';
import { cpuTime } from './support/measure.ts';

async function run(): Promise<void> {
  const engine = await createEngine();
  console.log('\nrefusing input past a limit');
  const inputs: Record<string, () => string> = {
    size: () => ' '.repeat(LIMITS.maxInputBytes + 1),
    'moves, save': () => overlongSave(engine),
    'moves, replay': () => `4x4-1_${'¾'.repeat(3 * (LIMITS.maxMoves + 3))}`,
    'moves, old': () => `replay_${'a'.repeat(LIMITS.maxInputBytes - 7)}`,
    'moves, 2048next': () => sealNext(`RPL1\x44\0\x02\0\x01${'\0\0'.repeat(LIMITS.maxMoves + 1)}`),
    nesting: () => '['.repeat(LIMITS.maxBoardBytes),
    'board size': () => '2\n'.repeat(LIMITS.maxBoardBytes / 2),
  };
  for (const [name, make] of Object.entries(inputs)) {
    const bytes = new TextEncoder().encode(make());
    const time = await cpuTime(() => expectRefusal(engine, bytes));
    console.log(`${name.padEnd(16)}${`${time.toFixed(0)} ms`.padStart(14)}`);
  }
}

/** No game can get this long, so the lines are sealed here, as docs/formats.md describes. */
function overlongSave(engine: Engine): string {
  const lines = writeGame(engine.newGame()).split('\n', 2);
  const movesPerLine = 24;
  const text = 'u10'.repeat(movesPerLine);
  const bytes = Buffer.from(text);
  const absorb = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);
  for (let moves = 0; moves <= LIMITS.maxMoves; moves += movesPerLine) {
    const lastStep = moves > 0 ? 0x100 + 10 : 0;
    const hash = bytes.reduce(absorb, [moves, moves, lastStep, 0].reduce(absorb, 0x811c9dc5));
    lines.push(`${text} ${(((hash >>> 24) ^ hash) & 0xffffff).toString(16).padStart(6, '0')}`);
  }
  return lines.join('\n');
}

function expectRefusal(engine: Engine, bytes: Uint8Array): void {
  try {
    engine.readGame(bytes);
  } catch (error) {
    if (error instanceof KibitzError && error.code === 'limit-exceeded') return;
    throw error;
  }
  throw new Error('input past a limit was accepted');
}

export const benchmark = new Command('refusals')
  .description('refusing input that is past each limit')
  .action(run);
