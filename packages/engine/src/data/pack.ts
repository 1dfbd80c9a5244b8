import { checksumOf, type DataHeader, type DataPurpose, MAGIC, VERSION } from './container.ts';

/** Makes a data file. It serves the tools that make data, and is no part of the public API. */
export async function packData(
  description: DataPurpose & { readonly [field: string]: unknown },
  content: Uint8Array | Int16Array,
): Promise<Uint8Array> {
  const isNumbers = content instanceof Int16Array;
  const bytes = isNumbers ? splitIntoPlanes(content) : content.slice();
  const encoding = isNumbers ? 'int16' : 'bytes';
  const header: DataHeader = { ...description, length: bytes.length, encoding };
  const json = JSON.stringify(header);
  const zipped = new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'));
  const lines = `${MAGIC} ${VERSION} ${checksumOf(json)}\n${json}\n`;
  return new Uint8Array(await new Blob([lines, await new Response(zipped).blob()]).arrayBuffer());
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
