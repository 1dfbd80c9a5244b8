/** The logistic function in plain arithmetic, which rounds alike everywhere. It never reaches 1. */
export function logistic(logOdds: f64): f64 {
  const small = (logOdds < -30 ? -30 : logOdds > 30 ? 30 : logOdds) / 64;
  let odds = 1 + small * (1 + small * (0.5 + small * (1.0 / 6)));
  for (let squarings = 0; squarings < 6; squarings++) odds *= odds;
  return odds / (1 + odds);
}

/** Its inverse, for a chance above 0 and below 1. */
export function logOddsOf(chance: f64): f64 {
  let root = chance / (1 - chance);
  for (let roots = 0; roots < 8; roots++) root = sqrt(root);
  return (512 * (root - 1)) / (root + 1);
}
