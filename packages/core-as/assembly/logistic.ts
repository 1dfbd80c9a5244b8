/** The logistic function in plain arithmetic, which rounds alike everywhere. It never reaches 1. */
export function logistic(logOdds: f64): f64 {
  const small = (logOdds < -30 ? -30 : logOdds > 30 ? 30 : logOdds) / 64;
  let odds = 1 + small * (1 + small * (0.5 + small * (1.0 / 6)));
  for (let squarings = 0; squarings < 6; squarings++) odds *= odds;
  return odds / (1 + odds);
}

/** Nearly its inverse, for a chance well below 1. A float's bits are close to its logarithm. */
export function roughLogOdds(chance: f64): f64 {
  return <f64>(reinterpret<i32>(<f32>chance) - 0x3f000000) * (0.7 / 0x800000) - 0.5;
}
