import { createEngine, type Engine, type Game, LIMITS, printable } from '@kibitz/engine';
import { isBackup, messageOf, playable } from '@kibitz/play';

/** A game, a backup, or why it is neither. */
export interface Reading {
  readonly source: string;
  readonly game?: Game;
  readonly isBackup?: boolean;
  readonly problem?: string;
}

/** The page starts with a referee, which reads only Kibitz's own saves. */
let engine: Promise<Engine> | undefined;

export function sourceOf(input: string | File): string {
  return typeof input === 'string' ? 'The text' : printable(input.name);
}

export async function readInput(input: string | File): Promise<Reading> {
  const source = sourceOf(input);
  try {
    if (isBackup(await new Blob([input]).slice(0, 1024).text())) return { source, isBackup: true };
    const content = typeof input === 'string' ? input : await bytesOf(input);
    engine ??= createEngine();
    return { source, game: playable((await engine).readGame(content)) };
  } catch (error) {
    return { source, problem: messageOf(error) };
  }
}

/** One byte past the limit is all that the engine needs to refuse a file, however large. */
async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.maxInputBytes + 1).arrayBuffer());
}
