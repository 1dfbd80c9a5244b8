import { halve, halveGrid, isAllFours } from '../search/halving.ts';
import type { Scale } from '../search/strategy.ts';
import type { SearchedMove } from '../search/types.ts';
import type { EvaluatorEntry, Forecast } from './evaluator.ts';

function withPointsDoubled(scale: Scale): Scale {
  return {
    ...scale,
    describe(danger) {
      const { chance, points } = scale.describe(danger);
      return points === undefined ? { chance } : { chance, points: 2 * points };
    },
  };
}

function withPointsHalved(move: SearchedMove): SearchedMove {
  return { ...move, points: move.points && move.points / 2 };
}

function seeingHalved(forecast: Forecast['ofTile']): Forecast['ofTile'] {
  return (tile, searched) => {
    const chanceAfter = forecast(tile / 2, {
      ...searched,
      deal: halve(searched.deal),
      best: withPointsHalved(searched.best),
      after: (move) => halveGrid(searched.after(move)),
    });
    return (move) => chanceAfter(withPointsHalved(move));
  };
}

function halvedForecast({ isChecked, ofTile, ofTwin }: Forecast): Forecast {
  return {
    isChecked: (deal) => isChecked(halve(deal)),
    ofTile: seeingHalved(ofTile),
    ...(ofTwin && { ofTwin: seeingHalved(ofTwin) }),
  };
}

/** The same evaluator, for games with nothing but 4s. */
export function halved(entry: EvaluatorEntry): EvaluatorEntry {
  return {
    ...entry,
    ...(entry.forecast && { forecast: halvedForecast(entry.forecast) }),
    answers: (question) => isAllFours(question) && entry.answers(halve(question)),
    strategy(question, data) {
      const strategy = entry.strategy(halve(question), data);
      return {
        ...strategy,
        isHalved: true,
        prepare: (core, isGoalNear) => withPointsDoubled(strategy.prepare(core, isGoalNear)),
      };
    },
  };
}
