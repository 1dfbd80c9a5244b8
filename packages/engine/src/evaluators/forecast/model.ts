// A logistic model with one small hidden layer. Its weights are a row for the features' direct
// effect, then for each hidden unit a row and the unit's own weight.

export interface Model {
  /** The start of the SHA-256 of each data file whose values it was fitted to. A test checks them. */
  readonly fittedTo: Readonly<Record<string, string>>;
  readonly weights: readonly number[];
}

/** Writes the hidden units' outputs to `hidden`, for the fit to use. */
export function predict(
  weights: readonly number[],
  features: readonly number[],
  hidden?: number[],
): number {
  const width = features.length;
  let logOdds = 0;
  for (let at = 0; at < width; at++) logOdds += weights[at] * features[at];
  for (let unit = 0, row = width; row < weights.length; unit++, row += width + 1) {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += weights[row + at] * features[at];
    const output = sum / Math.sqrt(1 + sum * sum);
    if (hidden) hidden[unit] = output;
    logOdds += weights[row + width] * output;
  }
  return 1 / (1 + Math.exp(-logOdds));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Half the log-odds, which suits a model's other features in size. */
export function signalOf(chance: number): number {
  return Math.log((chance + 1e-4) / (1 - chance + 1e-4)) / 2;
}
