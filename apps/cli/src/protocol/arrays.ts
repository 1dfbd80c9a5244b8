export type NumberArray = Uint8Array | Uint32Array | Float64Array;

/** An answer's line, and the bytes that follow it. */
export class ArrayAnswer {
  readonly fields: object;
  readonly bytes: readonly Uint8Array[];

  /** As `binary`, the line lists each array's name, type and length, and their bytes follow it. */
  constructor(arrays: Readonly<Record<string, NumberArray>>, binary: boolean) {
    const entries = Object.entries(arrays);
    this.fields = binary
      ? { binary: entries.map(([name, array]) => [name, typeOf(array), array.length]) }
      : Object.fromEntries(entries.map(([name, array]) => [name, Array.from(array)]));
    this.bytes = binary
      ? entries.map(([, array]) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength))
      : [];
  }
}

/** Such as `uint8` or `float64`, which are numpy's names too. */
function typeOf(array: NumberArray): string {
  return array[Symbol.toStringTag].replace('Array', '').toLowerCase();
}
