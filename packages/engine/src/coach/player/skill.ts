// A player's skill is their median score in games of one kind, played to the end.
import { invalidArgument } from '../../board/arguments.ts';
import { firstMilestone } from '../../board/milestones.ts';
import type { Size } from '../../board/types.ts';
import { ImmutableGame } from '../../game/game.ts';
import { checkSize } from '../../game/rules.ts';
import type { Game } from '../../game/types.ts';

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
/** Above 4×4 it is this many times as much, since even careless scripts get well past that tile. */
const WITH_MORE_ROOM = 4;

function isResult(result: GameResult | undefined): boolean {
  return typeof result?.isLost === 'boolean' && Number.isFinite(result.score) && result.score >= 0;
}

function checkResults(results: readonly GameResult[]): void {
  if (Array.isArray(results) && Array.from(results).every(isResult)) return;
  throw invalidArgument('results', "a list of games' { score, isLost }", results);
}

/** The likeliest skill of a player with these games. With none, it is a modest guess. */
export function estimateSkill(results: readonly GameResult[], size: Size): number {
  checkResults(results);
  const checked = checkSize(size);
  const ease = checked.rows * checked.cols > 16 ? WITH_MORE_ROOM : 1;
  const guess = Math.log(NEWCOMER * ease * firstMilestone(checked));
  /** Of the logarithm of the likelihood, which has one peak. */
  function slopeAt(logSkill: number): number {
    let slope = (guess - logSkill) / NEWCOMERS_SPREAD ** 2;
    for (const { score, isLost } of results) {
      const below = 1 / (1 + Math.exp((logSkill - Math.log(score + 1)) / SPREAD));
      slope += (isLost ? 2 * below - 1 : below) / SPREAD;
    }
    return slope;
  }
  let [low, high] = [0, Math.log(Number.MAX_SAFE_INTEGER)];
  while (high - low > 1e-3) {
    const middle = (low + high) / 2;
    if (slopeAt(middle) > 0) low = middle;
    else high = middle;
  }
  return Number(Math.exp(low).toPrecision(2));
}

/**
 * The skill that a game suggests, beside any `earlier` ones of its player. Tiles that it began with count
 * as if they had been merged in it.
 */
export function skillShownBy(game: Game, earlier: readonly GameResult[] = []): number {
  ImmutableGame.stateOf(game);
  checkResults(earlier);
  const worth = game.board
    .flat()
    .reduce((sum, tile) => sum + (tile && tile * Math.log2(tile / 4)), 0);
  const result = { score: Math.max(game.score, worth), isLost: game.status === 'lost' };
  return estimateSkill([...earlier, result], game.settings.size);
}
