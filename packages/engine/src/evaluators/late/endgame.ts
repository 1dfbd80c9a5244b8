// The endgame network's value is the chance to get through a board's stage, in any layout, times the
// share of its par that the next stage then starts with.
import { faceValue, type Grid } from '../../board/grid.ts';
import { symmetries } from '../../board/symmetries.ts';
import type { Core, Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import { HALF_FOURS, USUAL_FOUR_RATE } from '../../search/question.ts';
import type { Prospect } from '../../search/types.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FOUR_BY_FOUR } from '../forecast/four-by-four.ts';
import { type NetworkPurpose, networkFile } from '../network/file.ts';
import { MANY_FOURS_FROM } from '../network/survival.ts';
import {
  chanceBetween,
  HALF_FOURS_LOSSES,
  type Losses,
  parsToTwin,
  USUAL_LOSSES,
} from './ladder.ts';
import {
  ENDGAME_TILES,
  STAGE_EXPONENT,
  STAGE_TILE,
  stageOf,
  tileBeingBuilt,
  twinOf,
} from './stages.ts';
import { type LateSearch, lateStrategy } from './strategy.ts';

export const ENDGAME_SHAPE = { rows: 4, cols: 4, isRanked: true, isEndgame: true };

/** An endgame network, and the game that it was solved for. */
export interface EndgameNetwork {
  readonly name: string;
  readonly fourRate: number;
  readonly losses: Losses;
}

export const USUAL_ENDGAMES: EndgameNetwork = {
  name: 'endgame.bin',
  fourRate: USUAL_FOUR_RATE,
  losses: USUAL_LOSSES,
};
export const HALF_FOURS_ENDGAMES: EndgameNetwork = {
  name: 'fours-endgame.bin',
  fourRate: HALF_FOURS,
  losses: HALF_FOURS_LOSSES,
};

export function endgamePurpose({ fourRate }: EndgameNetwork): NetworkPurpose {
  return { ...ENDGAME_SHAPE, fourRate, stage: 'endgames' };
}

export const ENDGAME_WEIGHTS = networkFile(USUAL_ENDGAMES.name, endgamePurpose(USUAL_ENDGAMES));

const EXTRA_EFFORT = 12 * BIT;

/** In each orientation, the cells outside a corner of two rows by three. */
const OUTSIDE_BLOCKS = symmetries({ rows: 4, cols: 4 }).map((turn) =>
  turn.filter((_, lane) => lane >= 7 || lane === 3),
);

/**
 * The endgame network cares only that the merges after a twin get done, and the late network where they
 * leave the tiles. So the late one takes over at once, unless the twin was of 512 or more and the tiles
 * are not in the block, whose merges are the only ones of that kind that it knows.
 */
function isEndgame(grid: Grid): boolean {
  if (grid.rows !== 4 || grid.cols !== 4) return false;
  const stage = stageOf(grid);
  if (twinOf(stage)) return true;
  const twin = twinOf(stage - 1) ?? 0;
  if (twin <= STAGE_TILE) return false;
  const large = grid.cells.filter((tile) => tile >= STAGE_EXPONENT);
  if (large.length < ENDGAME_TILES - 1 || new Set(large).size === large.length) return false;
  return OUTSIDE_BLOCKS.every((cells) => cells.some((cell) => faceValue(grid.cells[cell]) > twin));
}

/** What turns the network's own value into the chance of a twin. The board must be the core's root. */
export function twinScaleOf(core: Core, grid: Grid): Prospect['ofTwin'] {
  const [stage, handicap] = [stageOf(grid), core.handicap()];
  // A twin that has only to merge is in the next stage already.
  return (twin) => (twinOf(stage) === twin ? parsToTwin(stage) : 1) / (1 - handicap);
}

/** For a search whose values are the network's times `scale`. */
export function prospectOf(
  grid: Grid,
  scale: number,
  ofTwin: Prospect['ofTwin'],
  losses?: Losses,
): Prospect {
  return {
    chanceOf: (value) => value,
    ofTwin,
    ofSum(sum) {
      const [stage, twin] = [stageOf(grid), tileBeingBuilt(grid)];
      const ofOwn = twin && twinOf(stage) === twin ? ofTwin(twin) : parsToTwin(stage) / scale;
      return ofOwn * chanceBetween(stage, sum / STAGE_TILE, losses);
    },
  };
}

export function endgameSearch(
  network: Region,
  grid: Grid,
  { fourRate, losses } = USUAL_ENDGAMES,
): LateSearch {
  return {
    network,
    shape: ENDGAME_SHAPE,
    fourRate,
    extraEffort: EXTRA_EFFORT,
    prepare: (core) => prospectOf(grid, 1, twinScaleOf(core, grid), losses),
  };
}

function evaluatorOf(
  endgames: EndgameNetwork,
  serves: (fourRate: number) => boolean,
): EvaluatorEntry {
  return {
    family: 'learned',
    meaning: 'chance',
    forecast: FOUR_BY_FOUR,
    answers: ({ grid, fourRate }) => serves(fourRate) && isEndgame(grid),
    needs: [networkFile(endgames.name, endgamePurpose(endgames))],
    strategy: (question, [network]) =>
      lateStrategy(question, endgameSearch(network, question.grid, endgames)),
  };
}

export const ENDGAME_NETWORK = evaluatorOf(USUAL_ENDGAMES, (share) => share < MANY_FOURS_FROM);
export const HALF_FOURS_ENDGAME_NETWORK = evaluatorOf(
  HALF_FOURS_ENDGAMES,
  (share) => share >= MANY_FOURS_FROM,
);
