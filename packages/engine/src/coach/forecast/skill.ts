// A player's skill is their median score in games of one kind, played to the end.
import { invalidArgument } from '../../board/arguments.ts';
import { type Grid, maxTileOf } from '../../board/grid.ts';
import type { Size } from '../../board/types.ts';
import { checkSize } from '../../game/rules.ts';
import { riskBetween } from './crowding.ts';
import { firstMilestone } from './target.ts';

/** How one game went. */
export interface GameResult {
  readonly score: number;
  /** False for a game that stopped with moves left, whose player would have scored more. */
  readonly isLost: boolean;
}

/** The scale of the logistic distribution that one player's scores follow, in their logarithm. */
const SPREAD = 0.3;
/** A newcomer's median, against the board's first milestone, and the spread among newcomers. */
const NEWCOMER = 1.5;
const NEWCOMERS_SPREAD = 1.2;
const PRECISION = 0.001;
const MOST_LOG_SKILL = 25;

function isResult(result: GameResult | undefined): boolean {
  return typeof result?.isLost === 'boolean' && Number.isFinite(result.score) && result.score >= 0;
}

/** The likeliest skill of a player with these games. With none, it is a modest guess. */
export function estimateSkill(results: readonly GameResult[], size: Size): number {
  if (!Array.isArray(results) || !Array.from(results).every(isResult)) {
    throw invalidArgument('results', "a list of games' { score, isLost }", results);
  }
  const guess = Math.log(NEWCOMER * firstMilestone(checkSize(size)));
  /** Of the logarithm of the likelihood, which has one peak. */
  function slopeAt(logSkill: number): number {
    let slope = (guess - logSkill) / NEWCOMERS_SPREAD ** 2;
    for (const { score, isLost } of results) {
      const below = 1 / (1 + Math.exp((logSkill - Math.log(score + 1)) / SPREAD));
      slope += (isLost ? 2 * below - 1 : below) / SPREAD;
    }
    return slope;
  }
  let [low, high] = [0, MOST_LOG_SKILL];
  while (high - low > PRECISION) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) > 0) low = middle;
    else high = middle;
  }
  return Number(Math.exp(low).toPrecision(2));
}

/** About the sum of the tiles with which such a player's median game ends. */
function lastSumOf(skill: number): number {
  return skill / Math.max(Math.log2(skill) - 4.3, 1);
}

/** How many times such a player would lose on the way from one sum to another, by the sums alone. */
export function lossesBetween(from: number, to: number, skill: number): number {
  return (Math.LN2 * riskBetween(from, to)) / riskBetween(0, lastSumOf(skill));
}

/** A tile is in doubt if the way to it from the start holds this many losses. */
const IN_DOUBT = 0.02;

/** The tile that a player is working toward. */
export function nextTileFor(grid: Grid, goal: number | null, skill: number): number {
  let tile = Math.max(2 * maxTileOf(grid), 8);
  const most = Math.max(tile, firstMilestone(grid));
  while (tile < most && lossesBetween(0, tile, skill) < IN_DOUBT) tile *= 2;
  return Math.min(tile, goal ?? tile);
}
