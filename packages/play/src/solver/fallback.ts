import type { Analysis, MissingData } from '@kibitz/engine';
import type { Fallback } from './types.ts';

/** Whatever says which evaluator worked, and which files it went without. */
export type Provenance = Pick<Analysis, 'evaluator' | 'missing'>;

/** One account of all the stand-ins behind some results, or undefined if there were none. */
export function fallbackOf(
  results: readonly (Provenance | undefined)[],
  reason: Fallback['reason'] = 'unavailable',
): Fallback | undefined {
  const files = new Map<string, MissingData>();
  let evaluator: Fallback['evaluator'] = 'learned';
  for (const result of results) {
    if (!result?.missing) continue;
    for (const missing of result.missing) files.set(missing.file, missing);
    if (result.evaluator === 'heuristic') evaluator = 'heuristic';
  }
  if (files.size === 0) return undefined;

  const missing = [...files.values()];
  const standIn = evaluator === 'heuristic' ? 'The heuristic' : 'A weaker network';
  const text = `${standIn} stands in: ${missing.map((file) => file.reason).join('; ')}.`;
  return { reason, evaluator, missing, text };
}
