import { mean, sampleStandardDeviation } from 'simple-statistics';

export function standardError(values: number[]): number {
  return sampleStandardDeviation(values) / Math.sqrt(values.length);
}

/** Like `1,234 ± 56`. */
export function meanAndError(values: number[], decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return [mean(values), standardError(values)]
    .map((figure) => figure.toLocaleString('en', digits))
    .join(' ± ');
}

/** A level's mean, and the mean of its differences from the level below on the same trials. */
export function againstLevelBelow(
  figures: number[],
  below: number[] | undefined,
  decimals: number,
): string {
  if (!below) return meanAndError(figures, decimals);
  const changes = figures.map((figure, at) => figure - below[at]);
  const change = `${mean(changes) > 0 ? '+' : ''}${meanAndError(changes, decimals)}`;
  return `${meanAndError(figures, decimals)} (${change} on the level below)`;
}
