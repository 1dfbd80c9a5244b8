import type { ChanceAfter, Searched } from '../evaluator.ts';
import { featuresFor } from './features.ts';
import { type Model, predict } from './model.ts';

/** The chance of a tile by a fitted model, for an evaluator whose values are no such chances. */
export function modelled(
  { fittedTo, weights }: Model,
  tile: number,
  searched: Searched,
): ChanceAfter {
  const { deal, best, after } = searched;
  const hasNetwork = Object.keys(fittedTo).length > 0;
  const featuresOf = featuresFor(tile, deal, best, hasNetwork ? after(best) : undefined);
  return (move) => (1 - move.risk) * predict(weights, featuresOf(move));
}
