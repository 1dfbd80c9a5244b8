import { checksumOf, type DataHeader, type DataPurpose, MAGIC, VERSION } from './container.ts';

/**
 * Makes a data file. It serves the tools that make data, and is no part of the public API. Signed
 * numbers are stored as they are, and unsigned ones, which mostly rise, as steps.
 */
export async function packData(
  purpose: DataPurpose,
  content: Uint8Array | Int16Array | Uint16Array,
): Promise<Uint8Array> {
  const { bytes, encoding } = encode(content);
  const header: DataHeader = { ...purpose, length: bytes.length, encoding };
  const json = JSON.stringify(header);
  const zipped = new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'));
  const lines = `${MAGIC} ${VERSION} ${checksumOf(json)}\n${json}\n`;
  return new Uint8Array(await new Blob([lines, await new Response(zipped).blob()]).arrayBuffer());
}

function encode(content: Uint8Array | Int16Array | Uint16Array): {
  bytes: Uint8Array<ArrayBuffer>;
  encoding: DataHeader['encoding'];
} {
  if (content instanceof Uint8Array) return { bytes: content.slice(), encoding: 'bytes' };
  if (content instanceof Int16Array) return { bytes: splitIntoPlanes(content), encoding: 'int16' };
  const steps = new Int16Array(content).map((number, at) => number - (at && content[at - 1]));
  return { bytes: splitIntoPlanes(steps), encoding: 'steps' };
}

function splitIntoPlanes(numbers: Int16Array): Uint8Array<ArrayBuffer> {
  const planes = new Uint8Array(2 * numbers.length);
  for (let at = 0; at < numbers.length; at++) {
    const stored = (numbers[at] << 1) ^ (numbers[at] >> 15);
    planes[at] = stored;
    planes[numbers.length + at] = stored >> 8;
  }
  return planes;
}
