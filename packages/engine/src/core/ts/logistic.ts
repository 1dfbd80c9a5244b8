/** The logistic function in plain arithmetic, which rounds alike everywhere. It never reaches 1. */
export function logistic(logOdds: number): number {
  const small = Math.min(Math.max(logOdds, -30), 30) / 64;
  let odds = 1 + small * (1 + small * (0.5 + small * (1 / 6)));
  for (let squarings = 0; squarings < 6; squarings++) odds *= odds;
  return odds / (1 + odds);
}

const FLOAT = new Float32Array(1);
const BITS = new Int32Array(FLOAT.buffer);

/** Nearly its inverse, for a chance well below 1. A float's bits are close to its logarithm. */
export function roughLogOdds(chance: number): number {
  FLOAT[0] = chance;
  return (BITS[0] - 0x3f000000) * (0.7 / 0x800000) - 0.5;
}
