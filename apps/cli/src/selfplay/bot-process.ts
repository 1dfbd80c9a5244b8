import { setTimeout as sleep } from 'node:timers/promises';
import { type Line, readLines } from '../protocol/lines.ts';
import { killTree, type Shell, startShell } from './process-tree.ts';

/** How long a bot has to leave by itself, once its input has ended. */
const GRACE_MS = 2000;

export interface BotSettings {
  /** A line for the system's shell. */
  readonly command: string;
  readonly timeoutSeconds: number;
}

/** Another program that answers a line with a line. Neither it nor its children outlive this one. */
export class BotProcess {
  readonly #child: Shell;
  readonly #lines: AsyncIterator<Line, void>;
  readonly #timeoutSeconds: number;
  /** Says how the program ended. */
  readonly #ended: Promise<string>;
  #isKilled = false;

  constructor({ command, timeoutSeconds }: BotSettings) {
    const child = startShell(command);
    this.#child = child;
    this.#lines = readLines(child.stdout);
    this.#timeoutSeconds = timeoutSeconds;
    this.#ended = new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(`could not be started: ${message}`));
      child.on('exit', (status, signal) =>
        resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`),
      );
    });
    // A write fails when the bot has gone, which reading finds out with the cause.
    child.stdin.on('error', () => {});
    // Its children would keep its output open.
    child.on('exit', this.#kill);
    process.on('exit', this.#kill);
  }

  /** Throws an error whose message says what the bot did instead of answering. */
  async ask(request: string): Promise<Line> {
    this.#child.stdin.write(`${request}\n`);
    const { done, value } = await this.#inTime(this.#lines.next());
    if (!done) return value;
    throw new Error(await this.#endWithinGrace('closed its output'));
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#endWithinGrace('');
    this.#kill();
    await this.#ended;
    for (const pipe of this.#child.stdio) pipe?.destroy();
  }

  #endWithinGrace(otherwise: string): Promise<string> {
    return Promise.race([this.#ended, sleep(GRACE_MS, otherwise, { ref: false })]);
  }

  #inTime<Value>(pending: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        const advice = 'it must flush each line, and --bot-timeout allows longer';
        reject(new Error(`gave no answer within ${this.#timeoutSeconds} s; ${advice}`));
        this.#kill();
      };
      // After Ctrl-Z the timer is due first, so an answer that is waiting gets its turn.
      const timer = setTimeout(() => setImmediate(giveUp), 1000 * this.#timeoutSeconds);
      pending.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** Only once, since the system gives the number to another process in time. */
  readonly #kill = (): void => {
    if (this.#isKilled) return;
    this.#isKilled = true;
    process.off('exit', this.#kill);
    killTree(this.#child);
  };
}
