import { once } from 'node:events';
import type { Fallback } from '@kibitz/play';
import { warn } from './failure.ts';

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function write(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export function print(...lines: readonly string[]): Promise<void> {
  return write(`${lines.join('\n')}\n`);
}

/** Whether a stream is a terminal that can move its cursor. */
export function isScreen(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

export function canRunFullScreen(): boolean {
  return process.stdin.isTTY === true && isScreen(process.stdout);
}

const namedFiles = new Set<string>();

/** Says that a lesser evaluator stands in, unless every file that it lacks has been named. */
export function reportFallback(fallback: Fallback | undefined): void {
  if (!fallback?.missing.some(({ file }) => !namedFiles.has(file))) return;
  for (const { file } of fallback.missing) namedFiles.add(file);
  warn(fallback.text);
}

let lastWarning: string | undefined;

/** For what may hold of each of a thousand inputs in a row. */
export function warnOnce(message: string): void {
  if (message !== lastWarning) warn(message);
  lastWarning = message;
}
