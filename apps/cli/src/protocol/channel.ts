import { readSync, writevSync } from 'node:fs';
import { isClosedPipe } from '../io/failure.ts';

const [INPUT, OUTPUT] = [0, 1];
const READ_BYTES = 2 ** 16;
/** About 40 answers, or a few milliseconds of work. */
const BATCH_LENGTH = 2 ** 14;
const LONGEST_PAUSE_MS = 20;

/**
 * Standard input and output by blocking calls, since Node's streams cost as much as a `fast`
 * search. Blocking is also the back-pressure: nothing is read while an answer cannot be written.
 */
export class Channel {
  #held = '';

  /** No answer is held while it waits. */
  *read(): Generator<Buffer, void> {
    const buffer = Buffer.alloc(READ_BYTES);
    for (;;) {
      this.flush();
      const length = whenReady(() => readInto(buffer));
      if (length === 0) return;
      yield Buffer.from(buffer.subarray(0, length));
    }
  }

  /** Answers to lines that came together go out together. Bytes that follow a line go at once. */
  write(line: string, bytes: readonly Uint8Array[]): void {
    this.#held += `${line}\n`;
    if (bytes.length > 0 || this.#held.length >= BATCH_LENGTH) this.flush(bytes);
  }

  flush(following: readonly Uint8Array[] = []): void {
    if (this.#held === '') return;
    let parts = [Buffer.from(this.#held), ...following];
    this.#held = '';
    while (parts.length > 0)
      parts = after(
        whenReady(() => writevSync(OUTPUT, parts)),
        parts,
      );
  }
}

/** What is left of some parts once so many of their bytes have been written. */
function after(written: number, parts: readonly Uint8Array[]): Uint8Array[] {
  const left: Uint8Array[] = [];
  for (const part of parts) {
    if (written < part.length) left.push(part.subarray(Math.max(written, 0)));
    written -= part.length;
  }
  return left;
}

/** The bytes read, which are none at the end. */
function readInto(buffer: Buffer): number {
  try {
    return readSync(INPUT, buffer, 0, buffer.length, null);
  } catch (error) {
    if (isClosedPipe(error)) return 0;
    throw error;
  }
}

/** Node, or another program on the same pipe, may have set it to refuse rather than to wait. */
function whenReady(transfer: () => number): number {
  for (let pause = 0.1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
}
