/** The logistic function in plain arithmetic, which rounds alike everywhere. It never reaches 1. */
export function logistic(logOdds: number): number {
  const small = Math.min(Math.max(logOdds, -30), 30) / 64;
  let odds = 1 + small * (1 + small * (0.5 + small * (1 / 6)));
  for (let squarings = 0; squarings < 6; squarings++) odds *= odds;
  return odds / (1 + odds);
}
