import { invalidArgument } from '../arguments.ts';
import { KibitzError } from '../errors.ts';
import { LIMITS } from '../limits.ts';

const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' };

/** The text of a file or a paste, without its byte-order mark and any quotes around it. */
export function toText(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !isBytes(input)) {
    throw invalidArgument('the input', 'a string or a Uint8Array', input);
  }
  if (input.length > LIMITS.maxInputBytes) throw tooLarge('the input', LIMITS.maxInputBytes);
  const text = typeof input === 'string' ? input : decode(input);
  return unquote(text.replace(/^\ufeff+/, ''));
}

export function checkBoardLength(text: string): void {
  if (text.length > LIMITS.maxBoardBytes) {
    throw tooLarge('this is no recorded game, and as a board it', LIMITS.maxBoardBytes);
  }
}

export function decodeLatin1(bytes: Uint8Array): string {
  return new TextDecoder('latin1').decode(bytes);
}

/** Unlike `instanceof`, this knows bytes from another realm, such as a frame or a test runner. */
function isBytes(input: unknown): input is Uint8Array {
  return ArrayBuffer.isView(input) && (input as Uint8Array)[Symbol.toStringTag] === 'Uint8Array';
}

function decode(bytes: Uint8Array): string {
  const utf16 = detectUtf16(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLatin1(bytes.subarray(hasMark ? 3 : 0));
  }
}

/** With no mark, UTF-16 shows in the zero byte of each digit, letter and space. */
function detectUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 256);
  const zeros = [0, 0];
  for (const [at, byte] of sample.entries()) if (byte === 0) zeros[at % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) <= sample.length / 16) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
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

/** `text` without any of the ASCII `characters`. A `replace` is too slow for millions of them. */
export function withoutCharacters(text: string, characters: string): string {
  const unwanted = new Uint8Array(128);
  for (const char of characters) unwanted[char.charCodeAt(0)] = 1;
  const kept = new Uint16Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 128 || !unwanted[code]) kept[length++] = code;
  }
  return new TextDecoder('utf-16le').decode(kept.subarray(0, length));
}
