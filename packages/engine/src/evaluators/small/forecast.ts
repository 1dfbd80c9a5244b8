import { maxTileOf } from '../../board/grid.ts';
import { firstMilestone } from '../../board/milestones.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Forecast } from '../evaluator.ts';
import { FITTED } from '../forecast/fitted.ts';
import { modelled } from '../forecast/modelled.ts';

/**
 * By tile, from the first milestone on: the share of games at `fast` that build it and go on to double
 * it, with the usual share of 4s. `npm run tune -- doublings` measures them.
 */
const DOUBLINGS = {
  '2x4': { 128: 0.874, 256: 0.017 },
  '3x3': { 256: 0.736, 512: 0.013 },
  '3x4': { 1024: 0.923, 2048: 0.469 },
} satisfies Record<string, Record<number, number>>;

export type SmallShape = keyof typeof DOUBLINGS;

/** A board says little of the tiles after its next, so the model stops there and the record goes on. */
export function smallForecast(shape: SmallShape): Forecast {
  const doublings: Record<number, number> = DOUBLINGS[shape];
  return {
    isChecked: () => true,
    ofTile(tile, searched) {
      const { grid, fourRate } = searched.deal;
      const next = Math.max(2 * maxTileOf(grid), firstMilestone(grid));
      const near = fourRate === USUAL_FOUR_RATE ? Math.min(next, tile) : tile;
      let later = 1;
      for (let from = near; from < tile; from *= 2) later *= doublings[from] ?? 0;
      const toNear = modelled(FITTED[shape], near, searched);
      return (move) => toNear(move) * later;
    },
  };
}
