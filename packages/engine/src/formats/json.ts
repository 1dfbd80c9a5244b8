import { printable } from '../arguments.ts';
import { KibitzError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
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

function checkNesting(text: string): void {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > LIMITS.maxNesting) {
      const message = `JSON can be nested at most ${LIMITS.maxNesting} deep`;
      throw new KibitzError('limit-exceeded', message);
    }
  }
}
