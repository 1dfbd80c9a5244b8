// Which games are reviewed unasked, and the review of one.
import { startReview } from '../review/run.ts';
import type { ReviewProgress, ReviewRun } from '../review/types.ts';
import { gameFileName } from '../saving/names.ts';
import type { Saving } from '../saving/saving.ts';
import type { Solver } from '../solver/types.ts';
import { keepFindings } from './findings.ts';
import { isFinished } from './ledger.ts';
import type { LedgerGame } from './ledger-format.ts';

/** A review costs a phone some charge, and about 100 bytes a move. */
const MOST_REVIEWED = 200;

/**
 * Of the finished games that are mostly the player's own, the latest first. One that is being played
 * on past its goal waits until it is left.
 */
export function awaitingReview(games: readonly LedgerGame[], inPlay?: string): LedgerGame[] {
  return games
    .filter((game) => isFinished(game) && game.ownMoveCount > game.moveCount / 2)
    .slice(-MOST_REVIEWED)
    .filter(({ id, status, findings }) => !findings && (id !== inPlay || status !== 'playing'))
    .reverse();
}

/**
 * Reviews a stored game, always at the same level so that accuracies compare, and keeps what
 * progress needs. It stops where a stand-in would grade. Throws where the store does.
 */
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
  const run = startReview(file.game, { solvers: [solver], level: 'normal', keptIn: { store, id } });
  run.subscribe(() => run.getState().fallback && run.cancel());
  onStart?.(run);
  const outcome = await run.finished;
  if (outcome.review) await keepFindings(saving, id, outcome.review);
  return outcome;
}
