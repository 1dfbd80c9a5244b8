import { createReadStream, existsSync } from 'node:fs';
import {
  type Engine,
  type Game,
  type GameOptions,
  KibitzError,
  LIMITS,
  printable,
  type Reading,
  type ReadOptions,
} from '@kibitz/engine';
import { quote } from '@kibitz/play';
import { causeOf, UsageError, warn } from './failure.ts';

const STANDARD_INPUT = '-';
const READ_SIZE = 2 ** 20;
/** No board begins like a path, or ends in an extension. */
const SURELY_A_FILE = /^(~|\.{0,2})\/[a-z]|\.[a-z][a-z\d]*$/i;
/** One word with a letter in it may be a board code or a mistyped path. */
const PERHAPS_A_FILE = /^(?=.*[a-z])[\w./~-]+$/i;

export interface OpenedGame {
  readonly game: Game;
  /** Where it came from, safe to print. */
  readonly name: string;
  /** What the reader took for granted. It has been said on standard error. */
  readonly assumptions: readonly string[];
}

/** A file, or standard input for `-`. It stops once past `limit`, so an endless one does no harm. */
export async function readBounded(source: string, limit: number): Promise<Uint8Array[]> {
  const stream =
    source === STANDARD_INPUT
      ? process.stdin
      : createReadStream(source, { highWaterMark: READ_SIZE });
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return chunks;
}

async function readSource(source: string, name: string): Promise<Uint8Array> {
  try {
    // One byte past the limit is all that the engine needs to refuse a file, or to name its kind.
    return Buffer.concat(await readBounded(source, LIMITS.maxInputBytes));
  } catch (error) {
    throw new UsageError(`cannot read ${name}: ${causeOf(error)}`);
  }
}

/** Reads a game, and puts `context` before the cause of a refusal. */
function readGame(
  engine: Engine,
  input: string | Uint8Array,
  options: (GameOptions & ReadOptions) | undefined,
  context: string,
): Reading {
  try {
    return engine.readInput(input, options);
  } catch (error) {
    if (!(error instanceof KibitzError)) throw error;
    throw new KibitzError(error.code, context + error.message, { cause: error });
  }
}

function opened({ game, assumptions }: Reading, name: string): OpenedGame {
  for (const assumption of assumptions) warn(`${name}: ${assumption}`);
  return { game, name, assumptions };
}

/** Opens a file, standard input for `-`, or else the argument itself as a board or a game. */
export async function openGame(
  engine: Engine,
  argument: string,
  options?: GameOptions & ReadOptions,
): Promise<OpenedGame> {
  if (argument === STANDARD_INPUT || existsSync(argument) || SURELY_A_FILE.test(argument)) {
    const name = argument === STANDARD_INPUT ? 'standard input' : printable(argument);
    return opened(readGame(engine, await readSource(argument, name), options, `${name}: `), name);
  }
  const context = PERHAPS_A_FILE.test(argument)
    ? `no file named ${quote(argument)}, and read as text: `
    : '';
  return opened(readGame(engine, argument, options, context), 'the argument');
}
