// Which games are reviewed unasked, and the review of one.
import type { Game } from '@kibitz/engine';
import { keepFindings } from '../library/findings.ts';
import type { Saving } from '../library/saving.ts';
import { isFinished } from '../progress/ledger.ts';
import type { LedgerGame } from '../progress/ledger-format.ts';
import type { Solver } from '../solver/types.ts';
import { gameFileName } from '../store/names.ts';
import type { Store } from '../store/store.ts';
import { startReview } from './run.ts';
import type { ReviewProgress, ReviewRun } from './types.ts';

/** A review costs a phone some charge, and about 100 bytes a move. */
const MOST_REVIEWED = 200;

/** A game that the AI mostly played is long, and says little of the player. */
export function meritsReview(game: Pick<LedgerGame, 'moveCount' | 'ownMoveCount'>): boolean {
  return game.ownMoveCount > game.moveCount / 2;
}

/**
 * Of the finished games that merit one, the latest first. One that is being played on past its goal
 * waits until it is left.
 */
export function awaitingReview(games: readonly LedgerGame[], inPlay?: string): LedgerGame[] {
  return games
    .filter((game) => isFinished(game) && meritsReview(game))
    .slice(-MOST_REVIEWED)
    .filter(({ id, status, findings }) => !findings && (id !== inPlay || status !== 'playing'))
    .reverse();
}

/** Always at the same level, so that accuracies compare. It stops where a stand-in would grade. */
export function reviewUnasked(store: Store, solver: Solver, id: string, game: Game): ReviewRun {
  const run = startReview(game, { solvers: [solver], level: 'normal', keptIn: { store, id } });
  run.subscribe(() => run.getState().fallback && run.cancel());
  return run;
}

/** Reviews a stored game, and keeps what progress needs. Throws where the store does. */
export async function reviewStored(
  saving: Saving,
  solver: Solver,
  id: string,
  onStart?: (run: ReviewRun) => void,
): Promise<ReviewProgress | undefined> {
  const { store } = saving.records;
  // It may have been erased while others were reviewed.
  const file = (await store.read(gameFileName(id))) && (await saving.library.load(id));
  if (!file) return undefined;
  const run = reviewUnasked(store, solver, id, file.game);
  onStart?.(run);
  const outcome = await run.finished;
  if (outcome.review) await keepFindings(saving, id, outcome.review);
  return outcome;
}
