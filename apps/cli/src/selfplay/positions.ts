// A game's lines are written to a draft as it is played, and join the file in the order of the
// seeds. So the file is the same at any number of threads, and no game is held in memory.
import {
  appendFileSync,
  closeSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Analysis, type Engine, type Game, printable } from '@kibitz/engine';
import { causeOf, UsageError } from '../io/failure.ts';
import { tiesOf } from './ties.ts';

const CHUNK_BYTES = 2 ** 16;

export interface PositionsFile {
  /** The folder of the games' drafts. */
  readonly drafts: string;
  /** Moves a finished game's lines into the file. */
  add(seed: number): void;
}

/** Opens the file now, so that a bad one is found before any game is played. */
export function openPositionsFile(path: string): PositionsFile {
  const file = openEmpty(path);
  const drafts = mkdtempSync(join(tmpdir(), 'kibitz-positions-'));
  process.on('exit', () => rmSync(drafts, { recursive: true, force: true, maxRetries: 3 }));
  const chunk = Buffer.alloc(CHUNK_BYTES);
  return {
    drafts,
    add(seed) {
      const draft = openSync(draftOf(drafts, seed), 'r');
      try {
        for (let length = readSync(draft, chunk); length > 0; length = readSync(draft, chunk)) {
          appendFileSync(file, chunk.subarray(0, length));
        }
      } catch (cause) {
        throw new Error(`cannot write to ${printable(path)}: ${causeOf(cause)}`);
      } finally {
        closeSync(draft);
      }
      rmSync(draftOf(drafts, seed));
    },
  };
}

function openEmpty(path: string): number {
  let file: number;
  try {
    file = openSync(path, 'a');
  } catch (error) {
    throw new UsageError(`cannot write to ${printable(path)}: ${causeOf(error)}`);
  }
  const found = fstatSync(file);
  if (!found.isFile() || found.size === 0) return file;
  throw new UsageError(`${printable(path)} already exists, and --positions writes over nothing`);
}

function draftOf(drafts: string, seed: number): string {
  return join(drafts, `${seed}.jsonl`);
}

/** One game's lines. */
export class PositionsDraft {
  readonly #engine: Engine;
  readonly #path: string;
  #held = '';

  constructor(engine: Engine, drafts: string, seed: number) {
    this.#engine = engine;
    this.#path = draftOf(drafts, seed);
  }

  /** Takes the analysis that chose the move, so labels cost no search of their own. */
  add({ board, score, settings }: Game, move: number, { moves, evaluator }: Analysis): void {
    const [best] = moves;
    const values = Object.fromEntries(moves.map(({ direction, value }) => [direction, value]));
    const ties = tiesOf(this.#engine, board, moves);
    const line = {
      seed: settings.seed,
      move,
      score,
      board,
      played: best.direction,
      values,
      ties,
      evaluator,
    };
    this.#held += `${JSON.stringify(line)}\n`;
    if (this.#held.length >= CHUNK_BYTES) this.flush();
  }

  flush(): void {
    try {
      appendFileSync(this.#path, this.#held);
    } catch (cause) {
      throw new Error(`cannot write to ${printable(this.#path)}: ${causeOf(cause)}`);
    }
    this.#held = '';
  }
}
