// Which games are reviewed unasked, and the review of one.
import { startReview } from '../review/run.ts';
import type { ReviewProgress, ReviewRun } from '../review/types.ts';
import { gameFileName, REVIEWS_FOLDER, reviewName } from '../saving/names.ts';
import type { Saving } from '../saving/saving.ts';
import type { Solver } from '../solver/types.ts';
import { keepFindings } from './findings.ts';
import { isFinished } from './ledger.ts';
import type { LedgerGame } from './ledger-format.ts';

/** A review costs a phone some charge, and about 100 bytes a move. */
const MOST_REVIEWED = 200;

/** The finished games that are mostly the player's own, the latest first. */
function worthReviewing(games: readonly LedgerGame[]): LedgerGame[] {
  return games
    .filter((game) => isFinished(game) && game.ownMoveCount > game.moveCount / 2)
    .reverse();
}

/** A game that is being played on past its goal waits until it is left. */
export function awaitingReview(games: readonly LedgerGame[], inPlay?: string): LedgerGame[] {
  return worthReviewing(games)
    .slice(0, MOST_REVIEWED)
    .filter(({ id, status, findings }) => !findings && (id !== inPlay || status !== 'playing'));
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

/** Older games keep their findings, and their reviews are made again when opened. */
export async function dropOldReviews(
  { records: { store } }: Saving,
  games: readonly LedgerGame[],
): Promise<void> {
  const kept = new Set(await store.list(REVIEWS_FOLDER));
  for (const { id } of worthReviewing(games).slice(MOST_REVIEWED)) {
    if (kept.has(reviewName(id))) await store.remove(reviewName(id));
  }
}
