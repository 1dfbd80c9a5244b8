// A data file is three things in a row:
//
//   kibitz-data 1 CHECKSUM      a line with the container's version, and a checksum of the next
//   {"kind":"network",…}        a line of JSON: the `DataHeader`
//   a gzip stream               the content, which gzip's own CRC-32 guards

export const MAGIC = 'kibitz-data';
export const VERSION = 1;
/** For both lines together. */
export const MAX_HEADER_BYTES = 2 ** 16;
/** A header may not ask for more memory than this. */
export const MAX_CONTENT_BYTES = 2 ** 28;

/** What a file is for. The loader refuses one that differs in any of these. */
export interface DataPurpose {
  readonly kind: string;
  /** Rows, then columns, such as `3x4`. */
  readonly shape: string;
  readonly fourRate: number;
  /** The part of a game that it serves. */
  readonly stage: string;
  /** In a table: those of its formation. */
  readonly layouts?: string;
}

export interface DataHeader extends DataPurpose {
  /** The bytes of the content, unpacked. */
  readonly length: number;
  /**
   * `bytes` are zipped as they are. `int16` holds the low byte of every number and then the high
   * bytes, which packs far better than whole numbers do; n is stored as 2n, or as -2n - 1 if it is
   * negative. `steps` is the same for each number's difference from the one before, modulo 2^16.
   */
  readonly encoding: 'bytes' | 'int16' | 'steps';
}

/** FNV-1a. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
