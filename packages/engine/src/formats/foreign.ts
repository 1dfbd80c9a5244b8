import { KibitzError } from '../board/errors.ts';
import { decodeText, toText } from './decode.ts';
import { ReadError, type Refusal } from './refusal.ts';

type Kind = readonly [name: string, file: Extract<Refusal, { kind: 'foreign-file' }>['file']];

const SAMPLE_LENGTH = 1024;
/** By how a file begins, with a character for each byte. */
const KINDS: readonly (readonly [RegExp, ...Kind])[] = [
  [/^.PNG\r?\n/s, 'a PNG image', 'image'],
  [/^(?:\xff\xd8\xff|.{6}(?:JFIF|Exif))/s, 'a JPEG image', 'image'],
  [/^GIF8[79]a/, 'a GIF image', 'image'],
  [/^RIFF.{4}WEBP/s, 'a WebP image', 'image'],
  [/^.{4}ftyp/s, 'a photo or a video', 'video'],
  [/^%PDF-/, 'a PDF document', 'document'],
  [/^\{\\rtf/, 'a rich text document', 'document'],
  [/^\s*<(?:!doctype html|html)/i, 'a web page', 'web-page'],
  [/^PK\p{Cc}{2}/u, 'a zip archive, or an office document such as a spreadsheet', 'archive'],
  [/^\p{Cc}\x8b\p{Cc}/u, 'a gzip archive', 'archive'],
  [/^\s*\{\s*"kind"\s*:\s*"kibitz backup"/, 'a backup to restore', 'backup'],
  [/^(?:(?:[^\0][\0%]){4}|(?:[\0%][^\0]){4})/, 'UTF-16 text with no byte-order mark', 'utf-16'],
  [/^RPL1/, 'a 2048next replay in binary form', 'replay'],
  [/^\s*REPLAY_v(?!1RPL_B64_)\d/, 'a 2048next replay of another version', 'replay'],
];
const BINARY: Kind = ['a binary file, perhaps another program’s replay', 'binary'];
const NOT_TEXT = /(?!\s)[\p{Cc}\p{Co}\p{Cn}\ufffd]/gu;

/** Hands `read` the input's text. If it is refused, and is no kind that Kibitz reads, names its kind. */
export function readText<Result>(
  input: string | Uint8Array,
  read: (text: string) => Result,
): Result {
  try {
    return read(toText(input));
  } catch (error) {
    const isRefusal = error instanceof KibitzError && error.code !== 'invalid-argument';
    const kind = isRefusal && kindOf(input.slice(0, SAMPLE_LENGTH));
    if (!kind) throw error;
    const [name, file] = kind;
    const message = `this is ${name}, which Kibitz cannot open as a board or a game`;
    throw new ReadError('unreadable', message, { kind: 'foreign-file', file }, { cause: error });
  }
}

function kindOf(sample: string | Uint8Array): Kind | undefined {
  const raw = typeof sample === 'string' ? sample : String.fromCharCode(...sample);
  const text = typeof sample === 'string' ? sample : decodeText(sample);
  for (const [start, ...kind] of KINDS) if (start.test(raw) || start.test(text)) return kind;
  // Zeros alone are what a power cut leaves at the end of a text.
  const written = text.replace(/\0+$/, '');
  const strays = written.match(NOT_TEXT)?.length ?? 0;
  const isBinary = strays > Math.max(3, written.length / 16);
  return isBinary ? BINARY : undefined;
}
