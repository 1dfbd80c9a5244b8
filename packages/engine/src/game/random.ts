const TWO_TO_32 = 2 ** 32;

/** A number from 0 up to 1 that depends on its arguments alone, so there is no state to rewind. */
export function randomAt(seed: number, counter: number, stream: number): number {
  const key = mix(mix(seed >>> 0) + Math.imul(stream + 1, 0x9e3779b9));
  const tweak = mix(key + Math.floor(seed / TWO_TO_32));
  return (mix(mix(counter ^ key) + tweak) >>> 0) / TWO_TO_32;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * TWO_TO_32);
}

/** The finalizer of MurmurHash3: each bit in affects each bit out. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
