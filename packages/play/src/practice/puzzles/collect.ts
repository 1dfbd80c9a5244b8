// Puzzles are made from kept reviews when practice opens, so a game reviewed at any time gives some.

import {
  DIRECTIONS,
  type Direction,
  type Game,
  type GradedMove,
  isMarkedDown,
  isMistake,
  KibitzError,
  LEVELS,
  type Review,
} from '@kibitz/engine';
import { puzzleText } from '../../catalogue/en/practice.ts';
import { costOf } from '../../model/cost.ts';
import { ownMoves } from '../../model/own-play.ts';
import type { GameSummary } from '../../model/types.ts';
import { keptReviews } from '../../review/kept.ts';
import { KEPT_REVIEW } from '../../review/kept-format.ts';
import { meritsReview, reviewUnasked, skillBehind } from '../../review/unasked.ts';
import { folderOf, nameOf } from '../../store/format.ts';
import { causeOf } from '../../words/cause.ts';
import { SEARCHED } from '../formats.ts';
import { judge, ratingOf } from '../judge.ts';
import type { Practice } from '../practice.ts';
import type { Rating } from '../types.ts';

/** The player is waiting, so no review is begun once this many moves have been reviewed. */
const MOVES_TO_REVIEW = 2000;
const MOST_PUZZLES = 5;
/** A beginner's game is lost by many small slips, so inaccuracies may make up this number. */
const ENOUGH_PUZZLES = 3;
/** Each takes a deep analysis. */
const MOST_TRIED = 15;
/** Positions so few moves apart belong to one moment of the game, and share their large tiles. */
const ALIKE = 15;

/** An inaccuracy teaches something only if the coach can say what is wrong with it. */
function isClear({ grade, reason }: Partial<Pick<Rating, 'grade' | 'reason'>>): boolean {
  return isMistake(grade) || (isMarkedDown(grade) && reason !== undefined);
}

interface Slip {
  readonly move: number;
  readonly played: Direction;
  readonly isSerious: boolean;
}

/** A move that cost its player less came on a board that was already all but lost, or quite safe. */
const LEAST_COST = 0.01;

/** The mistakes and then the inaccuracies, each with the costliest first. */
function worstMoves(verdicts: readonly GradedMove[], among?: ReadonlySet<number>): Slip[] {
  const matters = ({ stake }: GradedMove): boolean =>
    stake?.kind !== 'yours' || stake.cost >= LEAST_COST;
  const rankOf = ({ grade }: GradedMove): number => Number(isMistake(grade));
  return [...verdicts.entries()]
    .filter(([move, verdict]) => (among?.has(move) ?? true) && isClear(verdict) && matters(verdict))
    .sort(([, one], [, other]) => rankOf(other) - rankOf(one) || costOf(other) - costOf(one))
    .map(([move, { played, grade }]) => ({ move, played, isSerious: isMistake(grade) }));
}

/** A mistake that was held back left no trace in the game, and is the player's own all the same. */
function warnedMoves({ notes: { warnings = [] }, moveCount }: GameSummary): Slip[] {
  return warnings
    .filter(([move]) => move < moveCount)
    .map(([move, direction]) => ({ move, played: DIRECTIONS[direction], isSerious: true }));
}

/** Makes puzzles of a game's first few slips that hold up, and says how many of them are puzzles now. */
async function collectFrom(
  { solver, puzzles, controller }: Practice,
  { game, gameId, skill }: { game: Game; gameId: string | undefined; skill: number | undefined },
  slips: readonly Slip[],
): Promise<number> {
  const isDeep = LEVELS.indexOf(controller.getState().settings.level) >= LEVELS.indexOf('strong');
  let count = 0;
  const taken: number[] = [];
  let tried = 0;
  for (const { move, played, isSerious } of slips) {
    if (taken.length >= (isSerious ? MOST_PUZZLES : ENOUGH_PUZZLES)) continue;
    if (taken.some((other) => Math.abs(other - move) <= ALIKE)) continue;
    if (++tried > MOST_TRIED) break;
    const [{ board }] = game.turns(move, move + 1);
    if (!(await puzzles.find(board))) {
      const deeper = await judge(
        solver,
        board,
        { ...game.settings, skill },
        isDeep ? 'max' : 'strong',
      );
      const mistake = ratingOf(deeper, played);
      if (!mistake || !isClear(mistake)) continue;
      await puzzles.add({ ...deeper, played, source: gameId ? { gameId, move } : undefined });
    }
    taken.push(move);
    if ((await puzzles.find(board))?.dropped === false) count++;
  }
  return count;
}

/** For a player who asks: the mistakes of any game, whoever made them. Says what came of it. */
export async function makePuzzles(
  practice: Practice,
  game: Game,
  gameId: string | undefined,
  verdicts: readonly GradedMove[],
): Promise<string> {
  try {
    const count = await collectFrom(
      practice,
      { game, gameId, skill: verdicts[0]?.skill },
      worstMoves(verdicts),
    );
    if (count === 0) return puzzleText.noneClear();
    return puzzleText.made({ count });
  } catch (error) {
    return puzzleText.notMade({ cause: causeOf(error) });
  }
}

/** A game's date alone stays the same for a minute of play. */
const versionOf = ({ savedAt, moveCount }: GameSummary): number => savedAt + moveCount;

interface Search {
  /** Whether to review games that have no review yet, or to pass them by. */
  readonly mayReview: boolean;
  /** Asked after each game, and as a review goes on. */
  readonly isWanted: () => boolean;
  readonly beforeGame?: () => Promise<void>;
  readonly afterGame: () => Promise<void>;
}

/** Goes through the player's own games that it has not searched yet, the latest first. */
export async function collectPuzzles(practice: Practice, search: Search): Promise<void> {
  const { controller, records, store, solver, warn } = practice;
  let movesLeft = search.mayReview ? MOVES_TO_REVIEW : 0;

  async function reviewNow(game: Game, id: string): Promise<Review | undefined> {
    movesLeft -= game.moveCount;
    const skill = skillBehind(await controller.pastGames(), id);
    const run = reviewUnasked(store, solver, { id, game, skill });
    run.subscribe(() => search.isWanted() || run.cancel());
    const { review, error, fallback } = await run.finished;
    if (error || fallback)
      throw error ?? new KibitzError('weights-unavailable', String(fallback?.missing[0].reason));
    return review;
  }

  async function searchGame(summary: GameSummary, hasReview: boolean): Promise<void> {
    const { id } = summary;
    const own = ownMoves(summary);
    const mayReview = movesLeft > 0 && meritsReview(summary);
    const game = (mayReview || (hasReview && own.length > 0)) && (await controller.loadGame(id));
    if (!game) return;
    const kept = await keptReviews(store).read(id, game);
    const review = kept ?? (mayReview && (await reviewNow(game, id)));
    if (!review) return;
    await search.beforeGame?.();
    const slips = [...warnedMoves(summary), ...worstMoves(review.moves, new Set(own))];
    await collectFrom(practice, { game, gameId: id, skill: review.skill }, slips);
    await records.update(SEARCHED, (old) => ({
      games: { ...old?.games, [id]: versionOf(summary) },
    }));
    await search.afterGame();
  }

  try {
    const searched = (await records.read(SEARCHED))?.games ?? {};
    const reviews = new Set(await store.list(folderOf(KEPT_REVIEW)));
    for (const game of await controller.pastGames()) {
      if (!search.isWanted()) return;
      const hasReview = reviews.has(nameOf(KEPT_REVIEW, game.id));
      const canJudge = movesLeft > 0 || hasReview;
      if (canJudge && searched[game.id] !== versionOf(game)) await searchGame(game, hasReview);
    }
  } catch (error) {
    warn(puzzleText.notSearched({ cause: causeOf(error) }));
  }
}
