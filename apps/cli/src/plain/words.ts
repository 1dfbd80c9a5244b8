import { UsageError } from '../io/failure.ts';

/** The most characters in a word, or between two: an endless input must not be waited out. */
const MAX_RUN_LENGTH = 100_000;

export interface Word {
  readonly text: string;
  /** Its place among the words that one read brought, which on a terminal are one line. */
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** Splits a stream at any white space, reading no further ahead than it must. */
export async function* readWords(stream: NodeJS.ReadStream): AsyncGenerator<Word, void> {
  let partial = '';
  let sinceLastWord = 0;
  for await (const chunk of stream.setEncoding('utf8')) {
    const pieces = (partial + chunk).split(/\s+/);
    partial = pieces.pop() ?? '';
    const words = pieces.filter((text) => text !== '');
    sinceLastWord = words.length > 0 ? partial.length : sinceLastWord + chunk.length;
    if (sinceLastWord > MAX_RUN_LENGTH) {
      throw new UsageError(`expected a command within ${MAX_RUN_LENGTH} characters of input`);
    }
    yield* words.map((text, index) => ({
      text,
      isFirst: index === 0,
      isLast: index === words.length - 1,
    }));
  }
  if (partial !== '') yield { text: partial, isFirst: true, isLast: true };
}
