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
