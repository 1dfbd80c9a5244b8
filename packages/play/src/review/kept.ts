import {
  EDITION,
  type Game,
  LEVELS,
  type Level,
  type Review,
  summarizeReview,
  writeGame,
} from '@kibitz/engine';
import { readRecord, writeRecord } from '../store/format.ts';
import { GAMES_FOLDER, gameFileName, reviewName } from '../store/names.ts';
import type { Store } from '../store/store.ts';
import { KEPT_REVIEW, rowOf, verdictOf } from './kept-format.ts';

/** At about 100 bytes a move, a longer game's review would crowd out the games themselves. */
const MOST_MOVES = 100_000;

/** Finished reviews, each beside its game. One can always be made again, so nothing here throws. */
export interface KeptReviews {
  /** The review of just this game by this engine, made at `level` or a deeper one. */
  read(id: string, game: Game, level?: Level): Promise<Review | undefined>;
  keep(id: string, game: Game, level: Level, review: Review): Promise<void>;
}

export function keptReviews(store: Store): KeptReviews {
  return {
    async read(id, game, level = 'fast') {
      try {
        const kept = readRecord(KEPT_REVIEW, (await store.read(reviewName(id)))?.text ?? '');
        const isDeepEnough = LEVELS.indexOf(kept.level) >= LEVELS.indexOf(level);
        const fits = isDeepEnough && kept.edition === EDITION && kept.game === writeGame(game);
        return fits ? summarizeReview(game, kept.moves.map(verdictOf)) : undefined;
      } catch {
        return undefined;
      }
    },

    async keep(id, game, level, { moves }) {
      if (moves.length > MOST_MOVES || moves.some(({ missing }) => missing)) return;
      const kept = { edition: EDITION, level, game: writeGame(game), moves: moves.map(rowOf) };
      try {
        // The game may have been erased while it was being reviewed.
        if (!(await store.list(GAMES_FOLDER)).includes(gameFileName(id))) return;
        await store.write(reviewName(id), writeRecord(KEPT_REVIEW, kept));
      } catch {
        // A store that is full says so when the game itself is next saved.
      }
    },
  };
}
