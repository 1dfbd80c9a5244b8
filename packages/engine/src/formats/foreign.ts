import { KibitzError } from '../board/errors.ts';
import { decodeText, toText } from './decode.ts';

const SAMPLE_LENGTH = 1024;
/** By how a file begins, with a character for each byte. */
const KINDS: readonly (readonly [RegExp, string])[] = [
  [/^.PNG\r?\n/s, 'a PNG image'],
  [/^(?:\xff\xd8\xff|.{6}(?:JFIF|Exif))/s, 'a JPEG image'],
  [/^GIF8[79]a/, 'a GIF image'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^.{4}ftyp/s, 'a photo or a video'],
  [/^%PDF-/, 'a PDF document'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^\s*<(?:!doctype html|html)/i, 'a web page'],
  [/^PK\p{Cc}{2}/u, 'a zip archive, or an office document such as a spreadsheet'],
  [/^\p{Cc}\x8b\p{Cc}/u, 'a gzip archive'],
  [/^\s*\{\s*"kind"\s*:\s*"kibitz backup"/, 'a backup to restore'],
  [/^(?:(?:[^\0][\0%]){4}|(?:[\0%][^\0]){4})/, 'UTF-16 text with no byte-order mark'],
  [/^RPL1/, 'a 2048next replay in binary form'],
  [/^\s*REPLAY_v(?!1RPL_B64_)\d/, 'a 2048next replay of another version'],
];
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
    const message = `this is ${kind}, which Kibitz cannot open as a board or a game`;
    throw new KibitzError('unreadable', message, { cause: error });
  }
}

function kindOf(sample: string | Uint8Array): string | undefined {
  const raw = typeof sample === 'string' ? sample : String.fromCharCode(...sample);
  const text = typeof sample === 'string' ? sample : decodeText(sample);
  const known = KINDS.find(([start]) => start.test(raw) || start.test(text));
  // Zeros alone are what a power cut leaves at the end of a text.
  const written = text.replace(/\0+$/, '');
  const strays = written.match(NOT_TEXT)?.length ?? 0;
  const isBinary = strays > Math.max(3, written.length / 16);
  return known?.[1] ?? (isBinary ? 'a binary file, perhaps another program’s replay' : undefined);
}
