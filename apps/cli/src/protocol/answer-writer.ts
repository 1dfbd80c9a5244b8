import { once } from 'node:events';

/** About 40 answers, or a few milliseconds of work. */
const BATCH_LENGTH = 2 ** 14;

/**
 * A write costs half as much as a `fast` search, so answers to lines that came together go out
 * together. None is held once the process has nothing to do but wait.
 */
export class AnswerWriter {
  #held = '';

  /** Waits for a slow reader, so that answers never pile up in memory. */
  async write(answer: string): Promise<void> {
    // A tick runs once no promise can go on.
    if (this.#held === '') process.nextTick(this.flush);
    this.#held += `${answer}\n`;
    if (this.#held.length >= BATCH_LENGTH) this.flush();
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }

  readonly flush = (): void => {
    if (this.#held !== '') process.stdout.write(this.#held);
    this.#held = '';
  };
}
