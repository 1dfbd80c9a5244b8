import { excerpt } from '@kibitz/play';
import { UsageError } from '../io/failure.ts';
import { print, write } from '../io/output.ts';
import { readWords } from './words.ts';

/** So that an endless input of nonsense comes to an end. */
const MAX_REFUSALS_IN_A_ROW = 1000;

/** Questions and answers over standard input and output. */
export class Dialogue {
  readonly #words = readWords(process.stdin);
  /** Whether the terminal itself shows what is typed. */
  readonly #isTyped = process.stdin.isTTY === true && process.stdout.isTTY === true;
  #refusals = 0;

  /** Prompts for a word, and then for the arguments that it takes. Gives fewer at the end of input. */
  async ask(prompt: string, argumentsOf: (word: string) => string[] = () => []): Promise<string[]> {
    await write(prompt);
    const { value: first } = await this.#words.next();
    const words = first ? [first] : [];
    for (const name of first ? argumentsOf(first.text) : []) {
      if (this.#isTyped && words.at(-1)?.isLast) await write(`${name}: `);
      const { value: next } = await this.#words.next();
      if (!next) break;
      words.push(next);
    }
    const answer = words.map((word) => word.text);
    const isShown = this.#isTyped && first?.isFirst;
    // A script's transcript reads as if its answers had been typed.
    if (!isShown) await print(answer.map(excerpt).join(' '));
    return answer;
  }

  /** Notes whether an answer had any effect. */
  tally(hadEffect: boolean): void {
    this.#refusals = hadEffect ? 0 : this.#refusals + 1;
    if (this.#refusals >= MAX_REFUSALS_IN_A_ROW && !this.#isTyped) {
      throw new UsageError(`gave up after ${this.#refusals} commands in a row that did nothing`);
    }
  }

  /** Lets go of standard input, which would otherwise keep the process alive. */
  async close(): Promise<void> {
    await this.#words.return();
  }
}
