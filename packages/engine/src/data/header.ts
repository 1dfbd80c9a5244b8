import {
  checksumOf,
  type DataHeader,
  type DataPurpose,
  MAGIC,
  MAX_CONTENT_BYTES,
  MAX_HEADER_BYTES,
  VERSION,
} from './container.ts';
import type { Chunks } from './source.ts';

// Every error here has the reason alone as its message.

const NEWLINE = 10;

/** Reads up to the gzip stream, whose first bytes are `rest`. */
export async function readHeader(
  chunks: Chunks,
): Promise<{ header: DataHeader; rest: Uint8Array }> {
  const start = await readStart(chunks);
  const lineFrom = (from: number): { text: string; next: number } => {
    const end = Math.max(start.subarray(0, MAX_HEADER_BYTES).indexOf(NEWLINE, from), from);
    return { text: new TextDecoder().decode(start.subarray(from, end)), next: end + 1 };
  };

  const first = lineFrom(0);
  const [magic, version, checksum] = first.text.split(' ');
  if (magic !== MAGIC) throw new Error('it is not a Kibitz data file');
  if (Number(version) !== VERSION) {
    throw new Error(`it has version ${version}, and this engine reads ${VERSION}`);
  }
  const second = lineFrom(first.next);
  const header = checksumOf(second.text) === checksum && JSON.parse(second.text);
  if (!isUnpackable(header)) throw new Error('it is damaged: its header is wrong');
  return { header, rest: start.subarray(second.next) };
}

export function checkPurpose(header: DataHeader, purpose: DataPurpose): void {
  for (const [field, expected] of Object.entries(purpose)) {
    const found = header[field as keyof DataPurpose];
    if (found === expected) continue;
    throw new Error(`it is for something else: its ${field} is ${found}, not ${expected}`);
  }
}

/** Enough of the file to hold any header. */
async function readStart(chunks: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  while (length < MAX_HEADER_BYTES) {
    const { done, value } = await chunks.next();
    if (done) break;
    parts.push(value);
    length += value.length;
  }
  return new Uint8Array(await new Blob(parts as BlobPart[]).arrayBuffer());
}

function isUnpackable(header: DataHeader | false): header is DataHeader {
  if (!header) return false;
  const { length, encoding } = header;
  const fits = Number.isInteger(length) && length >= 0 && length <= MAX_CONTENT_BYTES;
  return (
    fits && (encoding === 'bytes' || (['int16', 'steps'].includes(encoding) && length % 2 === 0))
  );
}
