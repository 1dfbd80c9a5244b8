import { KibitzError } from '../../board/errors.ts';

const CHECKSUM_BYTES = 4;
const CRC_POLYNOMIAL = 0xedb88320;
/** Eight groups of seven bits hold any safe integer. */
const MAX_NUMBER_BYTES = 8;

export function damagedReplay(cause: string): KibitzError {
  return new KibitzError('unreadable', `the 2048next replay is damaged: ${cause}`);
}

/** Steps through the bytes of a replay, once their checksum has held. */
export class ReplayBytes {
  /** A character for each byte. */
  readonly #bytes: string;
  #at = 0;

  constructor(base64: string) {
    const all = decodeBase64(base64);
    this.#bytes = all.slice(0, -CHECKSUM_BYTES);
    const stored = [...all.slice(-CHECKSUM_BYTES)].reduceRight(
      (sum, char) => sum * 256 + char.charCodeAt(0),
      0,
    );
    if (stored !== crc32(this.#bytes)) {
      throw damagedReplay('it does not match its checksum, so it was changed or cut short');
    }
  }

  get atEnd(): boolean {
    return this.#at === this.#bytes.length;
  }

  take(count: number): string {
    if (this.#at + count > this.#bytes.length) throw damagedReplay('it is cut short');
    this.#at += count;
    return this.#bytes.slice(this.#at - count, this.#at);
  }

  byte(): number {
    return this.take(1).charCodeAt(0);
  }

  /** Unsigned LEB128. */
  number(): number {
    let value = 0;
    for (let group = 0, unit = 1; group < MAX_NUMBER_BYTES; group++, unit *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * unit;
      if (byte < 0x80) return value;
    }
    throw damagedReplay('a number in it is too large');
  }
}

function decodeBase64(base64: string): string {
  try {
    return atob(base64);
  } catch {
    throw damagedReplay('it is cut short, or has a character that is not Base64');
  }
}

function crc32(bytes: string): number {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let crc = byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    return crc;
  });
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) {
    crc = (crc >>> 8) ^ table[(crc ^ bytes.charCodeAt(at)) & 0xff];
  }
  return ~crc >>> 0;
}
