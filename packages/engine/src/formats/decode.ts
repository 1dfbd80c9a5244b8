import { invalidArgument } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { LIMITS } from '../board/limits.ts';

const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' };
const BOX_LINES = 0x25;

/** The text of a file or a paste, without its byte-order mark and any quotes or fence around it. */
export function toText(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !isBytes(input)) {
    throw invalidArgument('the input', 'a string or a Uint8Array', input);
  }
  if (input.length > LIMITS.maxInputBytes) throw tooLarge('the input', LIMITS.maxInputBytes);
  const text = typeof input === 'string' ? input : decode(input);
  return unquote(unfence(text.replace(/^\ufeff+/, '')));
}

export function checkBoardLength(text: string): void {
  if (text.length > LIMITS.maxBoardBytes) {
    throw tooLarge('this is no recorded game, and as a board it', LIMITS.maxBoardBytes);
  }
}

/** Unlike `instanceof`, this knows bytes from another realm, such as a frame or a test runner. */
function isBytes(input: unknown): input is Uint8Array {
  return ArrayBuffer.isView(input) && (input as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

export function decode(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  try {
    return new TextDecoder(utf16, { fatal: !utf16 }).decode(bytes);
  } catch {
    // Unless told to stream, some versions of Node read Windows' dashes and quotes as controls.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
}

/** With no mark, UTF-16 shows in the high byte of each digit, letter, space and box line. */
function detectUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 256);
  if (!sample.includes(0)) return undefined;
  const high = [0, 0];
  for (const [at, byte] of sample.entries()) if (byte === 0 || byte === BOX_LINES) high[at % 2]++;
  if (Math.abs(high[0] - high[1]) <= sample.length / 8) return undefined;
  return high[1] > high[0] ? 'utf-16le' : 'utf-16be';
}

/** Chats and forums wrap a paste in Markdown's code fence. */
function unfence(text: string): string {
  const trimmed = text.trim();
  const opening = /^```\w{0,20}[\r\n]/.exec(trimmed);
  return opening && trimmed.endsWith('```') ? trimmed.slice(opening[0].length, -3) : text;
}

/** A browser's console prints a string in quotes, with or without escapes. */
function unquote(text: string): string {
  const trimmed = text.trim();
  const closing = CLOSING_QUOTES[trimmed[0]];
  if (!closing || trimmed.length < 2 || !trimmed.endsWith(closing)) return text;
  const inner = trimmed.slice(1, -1);
  try {
    if (closing === '"') return JSON.parse(trimmed);
  } catch {
    // It holds no escapes, or it is a table whose cells are quoted one by one.
  }
  return inner.includes(closing) && !/^(?:[{[]|replay)/.test(inner) ? text : inner;
}

function tooLarge(subject: string, limit: number): KibitzError {
  return new KibitzError(
    'limit-exceeded',
    `${subject} is over the limit of ${limit / 2 ** 20} MiB`,
  );
}
