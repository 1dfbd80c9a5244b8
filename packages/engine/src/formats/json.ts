import { printable } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { LIMITS } from '../board/limits.ts';
import { checkBoardLength } from './decode.ts';

export function parseJson(text: string): unknown {
  checkBoardLength(text);
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = printable((error as Error).message);
    throw new KibitzError('unreadable', `this is not valid JSON: ${cause}`);
  }
}

/** Objects that follow each other with nothing but white space between them. */
export function* parseJsonRun(text: string): Generator<unknown, void> {
  const last = text.trimEnd().length;
  for (let start = 0, end = 0; start < last; start = end) {
    end = endOfValue(text, start);
    yield parseJson(text.slice(start, end));
  }
}

export function checkNesting(text: string): void {
  for (let at = 0; at < text.length; ) at = endOfValue(text, at);
}

/** Where the first array or object from `start` on closes, or else the end of the text. */
export function endOfValue(
  text: string,
  start: number,
  maxDepth: number = LIMITS.maxNesting,
): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if ((char === ']' || char === '}') && --depth <= 0) return at + 1;
    else if ((char === '[' || char === '{') && ++depth > maxDepth) {
      const message = `JSON can be nested at most ${LIMITS.maxNesting} deep`;
      throw new KibitzError('limit-exceeded', message);
    }
  }
  return text.length;
}
