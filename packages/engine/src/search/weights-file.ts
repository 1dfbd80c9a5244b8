// The file is MAGIC, a version byte, and a gzip stream, whose CRC-32 is the checksum. The stream
// holds the low byte of every weight and then the high bytes, which packs far better than whole
// numbers do. A weight w is stored as 2w, or as -2w - 1 if it is negative.

const MAGIC = new TextEncoder().encode('kibitz-weights\n');
const VERSION = 1;
const HEADER_BYTES = MAGIC.length + 1;
/** A row of 64 for each feature, a row of signs, and the bias. */
const WEIGHT_COUNT = (17 * 9 ** 4 + 8 * 9 ** 4 + 256 + 1) * 64 + 1;

export async function packWeights(weights: Int16Array): Promise<Uint8Array> {
  const planes = new Uint8Array(2 * WEIGHT_COUNT);
  for (let at = 0; at < WEIGHT_COUNT; at++) {
    const stored = (weights[at] << 1) ^ (weights[at] >> 15);
    planes[at] = stored;
    planes[WEIGHT_COUNT + at] = stored >> 8;
  }
  const zipped = new Blob([planes]).stream().pipeThrough(new CompressionStream('gzip'));
  const file = new Blob([MAGIC, Uint8Array.of(VERSION), await new Response(zipped).blob()]);
  return new Uint8Array(await file.arrayBuffer());
}

/** Throws an error whose message gives the reason alone. */
export async function unpackWeights(file: Uint8Array): Promise<Int16Array> {
  if (file.length < HEADER_BYTES || MAGIC.some((byte, at) => file[at] !== byte)) {
    throw new Error('it is not a Kibitz weights file');
  }
  if (file[MAGIC.length] !== VERSION) {
    throw new Error(`it has version ${file[MAGIC.length]}, and this engine reads ${VERSION}`);
  }
  const planes = await unzip(file.slice(HEADER_BYTES), 2 * WEIGHT_COUNT).catch((cause) => {
    throw new Error('it is damaged: its checksum or its length is wrong', { cause });
  });
  const weights = new Int16Array(WEIGHT_COUNT);
  for (let at = 0; at < WEIGHT_COUNT; at++) {
    const stored = planes[at] | (planes[WEIGHT_COUNT + at] << 8);
    weights[at] = (stored >> 1) ^ -(stored & 1);
  }
  return weights;
}

async function unzip(zipped: Uint8Array<ArrayBuffer>, length: number): Promise<Uint8Array> {
  const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(controller) {
      controller.enqueue(zipped);
      controller.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('gzip')).getReader();
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    // Throws as soon as the stream runs past its length.
    bytes.set(chunk.value, filled);
    filled += chunk.value.length;
  }
  if (filled < length) throw new RangeError('the stream ends early');
  return bytes;
}
