// A late search knows its own chances at the share of 4s that its network was made for.
// Any other needs a fitted model.
import { faceValue, type Grid, maxTileOf } from '../../board/grid.ts';
import { HALF_FOURS, USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Prospect } from '../../search/types.ts';
import type { ChanceAfter, Forecast, Searched } from '../evaluator.ts';
import { chanceBetween } from '../late/ladder.ts';
import { ENDGAME_TILES, LATE_FROM, STAGE_TILE, tileBeingBuilt } from '../late/stages.ts';
import { FITTED } from './fitted.ts';
import { modelled } from './modelled.ts';

function ofTile(tile: number, searched: Searched): ChanceAfter {
  const { deal, prospect } = searched;
  if (prospect) return scaled(prospect, prospect.ofSum(tile));
  const isBeforeLate = deal.fourRate === USUAL_FOUR_RATE && maxTileOf(deal.grid) < LATE_FROM;
  if (!isBeforeLate || tile <= LATE_FROM) return modelled(FITTED['4x4'], tile, searched);
  const toLate = modelled(FITTED['4x4'], LATE_FROM, searched);
  const later = chanceBetween(LATE_FROM / STAGE_TILE - 1, tile / STAGE_TILE);
  return (move) => toLate(move) * later;
}

function ofTwin(twin: number, searched: Searched): ChanceAfter {
  const { deal, prospect, after } = searched;
  if (prospect) return scaled(prospect, prospect.ofTwin(twin));
  // With its six tiles in an unbroken chain, an endgame is the last step to a new largest tile.
  const larger = deal.grid.cells.filter((tile) => faceValue(tile) > twin).sort();
  const inChain = (tile: number): number =>
    larger.includes(tile) ? Math.log2(twin) + 1 + larger.indexOf(tile) : tile;
  const chained = (grid: Grid): Grid => ({ ...grid, cells: grid.cells.map(inChain) });
  return modelled(FITTED['4x4'], twin * 2 ** ENDGAME_TILES, {
    ...searched,
    deal: { grid: chained(deal.grid), goal: null, fourRate: deal.fourRate },
    after: (move) => chained(after(move)),
  });
}

function scaled({ chanceOf }: Prospect, factor: number): ChanceAfter {
  return ({ value }) => chanceOf(value) * factor;
}

export const FOUR_BY_FOUR: Forecast = {
  // An endgame network's chances hold only for the share of 4s that it was solved for.
  isChecked: ({ grid, fourRate }) =>
    fourRate === USUAL_FOUR_RATE || fourRate === HALF_FOURS || !tileBeingBuilt(grid),
  ofTile,
  ofTwin,
};
