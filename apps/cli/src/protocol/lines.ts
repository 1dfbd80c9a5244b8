/** The longest line that is read from a client or a bot, without its line feed. */
export const MAX_LINE_MIB = 1;
const MAX_LINE_BYTES = MAX_LINE_MIB * 2 ** 20;
const LINE_FEED = 0x0a;

export const TOO_LONG = Symbol('a line past the limit');

export type Line = string | typeof TOO_LONG;

/**
 * Reads only as fast as its lines are taken. Unlike `readline`, it never holds an over-long line:
 * it gives `TOO_LONG` as soon as one passes the limit, and drops the rest of it.
 */
export async function* readLines(
  input: Iterable<Buffer> | AsyncIterable<Buffer>,
): AsyncGenerator<Line, void> {
  let pieces: Buffer[] = [];
  let length = 0;
  const isKept = (): boolean => length <= MAX_LINE_BYTES;
  // Trimming also takes off a carriage return and a byte-order mark.
  const text = (): string => Buffer.concat(pieces).toString().trim();

  for await (const chunk of input) {
    for (let start = 0; start < chunk.length; ) {
      const feed = chunk.indexOf(LINE_FEED, start);
      const end = feed < 0 ? chunk.length : feed;
      if (isKept()) {
        pieces.push(chunk.subarray(start, end));
        length += end - start;
        if (!isKept()) yield TOO_LONG;
        else if (feed >= 0) yield text();
      }
      if (feed >= 0) [pieces, length] = [[], 0];
      start = end + 1;
    }
  }
  if (length > 0 && isKept()) yield text();
}

/** Read as UTF-8, a line of UTF-16 has a NUL beside each character, and perhaps its mark before. */
export function isUtf16(line: string): boolean {
  return line.includes('\0') && /^\ufffd*\0?(?:[^\0]\0)*[^\0]?$/.test(line.slice(0, 64));
}
