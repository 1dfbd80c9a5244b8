// Which games are reviewed unasked, and the review of one.

import { type Game, isMistake, type Review } from '@kibitz/engine';
import type { Saving } from '../library/saving.ts';
import { findingsOf, isFinished } from '../model/games.ts';
import { countOwnMoves } from '../model/own-play.ts';
import { skillAmong } from '../model/skill.ts';
import type { Findings, GameSummary } from '../model/types.ts';
import type { Solver } from '../solver/types.ts';
import type { Store } from '../store/store.ts';
import { isMostlyUnsure } from '../words/reviews.ts';
import { startReview } from './run.ts';
import type { ReviewProgress, ReviewRun } from './types.ts';

/** A review costs a phone some charge, and about 100 bytes a move. */
const MOST_REVIEWED = 200;

/** A game that the AI mostly played is long, and says little of the player. */
export function meritsReview(game: GameSummary): boolean {
  return countOwnMoves(game) > game.moveCount / 2;
}

/**
 * Of the finished games that merit one, given the latest first. One that is being played on past its goal
 * waits until it is left.
 */
export function awaitingReview(games: readonly GameSummary[], inPlay?: string): GameSummary[] {
  return games
    .filter((game) => isFinished(game) && meritsReview(game))
    .slice(0, MOST_REVIEWED)
    .filter((game) => !findingsOf(game) && (game.id !== inPlay || game.status !== 'playing'));
}

/** The skill of a stored game's player at the time. None where someone else mostly played it. */
export function skillBehind(games: readonly GameSummary[], id: string): number | undefined {
  const game = games.find((each) => each.id === id);
  if (game?.notes.skill) return game.notes.skill;
  if (!game || !(meritsReview(game) || (game.notes.retry && !game.notes.imported)))
    return undefined;
  return skillAmong(games.slice(games.indexOf(game)), game);
}

/** Always at the same level, so that accuracies compare. It stops where a stand-in would grade. */
export function reviewUnasked(
  store: Store,
  solver: Solver,
  { id, game, skill }: { id: string; game: Game; skill: number | undefined },
): ReviewRun {
  const run = startReview(game, {
    solvers: [solver],
    level: 'normal',
    skill,
    keptIn: { store, id },
  });
  run.subscribe(() => run.getState().fallback && run.cancel());
  return run;
}

/** Reviews a stored game, and keeps what progress needs. */
export async function reviewStored(
  saving: Saving,
  solver: Solver,
  id: string,
  onStart?: (run: ReviewRun) => void,
): Promise<ReviewProgress | undefined> {
  const { store } = saving.records;
  // It may have been erased while others were reviewed.
  const file = await saving.library.load(id);
  if (!file) return undefined;
  const skill = skillBehind((await saving.library.list()).kept, id);
  const run = reviewUnasked(store, solver, { id, game: file.game, skill });
  onStart?.(run);
  const outcome = await run.finished;
  if (outcome.review) saving.library.annotate(id, { findings: findingsIn(outcome.review) });
  await saving.queue.drained();
  return outcome;
}

function findingsIn(review: Review): Findings {
  const { moves, score } = review;
  const reasons: Record<string, number> = {};
  for (const { grade, reason } of moves) {
    if (reason && isMistake(grade)) reasons[reason.kind] = (reasons[reason.kind] ?? 0) + 1;
  }
  const isKnown = review.accuracy !== null && !isMostlyUnsure(review);
  const accuracy = isKnown ? Math.floor(review.accuracy * 10) / 10 : null;
  return { moveCount: moves.length, score, accuracy, reasons };
}
