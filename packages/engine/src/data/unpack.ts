import type { Region } from '../core/core.ts';
import type { DataHeader } from './container.ts';
import type { Chunks } from './source.ts';

type Target = Pick<Region, 'bytes'>;

/**
 * Unzips `first` and the `chunks` after it into a region, a piece at a time, so that no whole copy
 * is ever held beside it. An error's message gives the reason alone.
 */
export async function unpack(
  header: DataHeader,
  first: Uint8Array,
  chunks: Chunks,
  region: Target,
): Promise<void> {
  const { readable, writable } = new DecompressionStream('gzip');
  const [fed, drained] = await Promise.allSettled([
    feed(writable.getWriter(), first, chunks),
    drain(readable.getReader(), header, region),
  ]);
  if (fed.status === 'rejected') throw fed.reason;
  if (drained.status === 'fulfilled') return;
  throw new Error('it is damaged: its checksum or its length is wrong', { cause: drained.reason });
}

/** Fails only where the source does. Bad bytes show at the other end. */
async function feed(
  writer: WritableStreamDefaultWriter<BufferSource>,
  first: Uint8Array,
  chunks: Chunks,
): Promise<void> {
  // Node's pipes would read the whole file ahead, so each write is waited for.
  const isTaken = (chunk: Uint8Array): Promise<boolean> =>
    writer.write(chunk as Uint8Array<ArrayBuffer>).then(
      () => true,
      () => false,
    );
  try {
    if (!(await isTaken(first))) return;
    for await (const chunk of chunks) if (!(await isTaken(chunk))) return;
  } finally {
    await writer.close().catch(() => {});
  }
}

async function drain(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  { length, encoding }: DataHeader,
  region: Target,
): Promise<void> {
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    if (filled + read.value.length > length) {
      await reader.cancel();
      throw new RangeError('the stream runs past its length');
    }
    if (encoding === 'bytes') region.bytes().set(read.value, filled);
    else joinPlanes(numbersIn(region), read.value, filled);
    filled += read.value.length;
  }
  if (filled < length) throw new RangeError('the stream ends early');
  if (encoding === 'steps') addUp(numbersIn(region));
}

function addUp(steps: Int16Array): void {
  let sum = 0;
  for (let at = 0; at < steps.length; at++) {
    sum = (sum + steps[at]) | 0;
    steps[at] = sum;
  }
}

/** Asked for each time, because another file may have made the memory grow. */
function numbersIn(region: Target): Int16Array {
  const { buffer, byteOffset, length } = region.bytes();
  return new Int16Array(buffer, byteOffset, length / 2);
}

/** Each number holds its low byte until the high one comes. */
function joinPlanes(numbers: Int16Array, piece: Uint8Array, from: number): void {
  const lows = piece.subarray(0, Math.max(numbers.length - from, 0));
  if (lows.length > 0) numbers.set(lows, from);
  const offset = from - numbers.length;
  for (let at = lows.length; at < piece.length; at++) {
    const stored = numbers[offset + at] | (piece[at] << 8);
    numbers[offset + at] = (stored >> 1) ^ -(stored & 1);
  }
}
