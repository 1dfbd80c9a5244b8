import { invalidArgument } from '../board/arguments.ts';
import { KibitzError } from '../board/errors.ts';
import { LIMITS } from '../board/limits.ts';

const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", '`': '`', '“': '”', '‘': '’' };
const MARKED_ENCODINGS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** The text of a file or a paste, without its byte-order mark and any quotes or fence around it. */
export function toText(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !isBytes(input)) {
    throw invalidArgument('the input', 'a string or a Uint8Array', input);
  }
  if (input.length > LIMITS.maxInputBytes) throw tooLarge('the input', LIMITS.maxInputBytes);
  const text = typeof input === 'string' ? input : decodeText(input);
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

/**
 * A file's text: UTF-8, or UTF-16 where its byte-order mark says so. Bytes that are neither are
 * Latin-1, as 2048verse's replays are.
 */
export function decodeText(bytes: Uint8Array): string {
  if (!isBytes(bytes)) throw invalidArgument('the bytes', 'a Uint8Array', bytes);
  const utf16 = MARKED_ENCODINGS[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(utf16, { fatal: !utf16 }).decode(bytes);
  } catch {
    // Unless told to stream, some versions of Node read Windows' dashes and quotes as controls.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/^ï»¿/, '');
  }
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
