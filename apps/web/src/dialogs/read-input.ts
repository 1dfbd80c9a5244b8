import { type Engine, type Game, LIMITS, printable } from '@kibitz/engine';
import { messageOf, playable } from '@kibitz/play';

export type Reading =
  | { readonly source: string; readonly game: Game; readonly problem?: undefined }
  | { readonly source: string; readonly game?: undefined; readonly problem: string };

export async function readInput(engine: Engine, input: string | File): Promise<Reading> {
  const source = typeof input === 'string' ? 'The text' : printable(input.name);
  try {
    return {
      source,
      game: playable(engine.readGame(typeof input === 'string' ? input : await bytesOf(input))),
    };
  } catch (error) {
    return { source, problem: messageOf(error) };
  }
}

/** One byte past the limit is all that the engine needs to refuse a file, however large. */
async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.maxInputBytes + 1).arrayBuffer());
}
