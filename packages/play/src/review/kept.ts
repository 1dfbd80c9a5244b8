import {
  EDITION,
  type Game,
  LEVELS,
  type Level,
  type Review,
  summarizeReview,
  writeGame,
} from '@kibitz/engine';
import { gameFileName } from '../library/save.ts';
import { Records } from '../store/records.ts';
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
  const records = new Records(store, { unreadable() {}, unreachable() {} });
  return {
    async read(id, game, level = 'fast') {
      const kept = await records.read(KEPT_REVIEW, id);
      const isDeepEnough = kept && LEVELS.indexOf(kept.level) >= LEVELS.indexOf(level);
      const fits = isDeepEnough && kept.edition === EDITION && kept.game === writeGame(game);
      return fits
        ? records.attempt(() =>
            summarizeReview(
              game,
              kept.moves.map((row) => verdictOf(row, kept.skill)),
            ),
          )
        : undefined;
    },

    async keep(id, game, level, { moves, skill }) {
      if (moves.length > MOST_MOVES || moves.some(({ missing }) => missing)) return;
      const kept = {
        edition: EDITION,
        level,
        game: writeGame(game),
        skill,
        moves: moves.map(rowOf),
      };
      // A store that is full says so when the game itself is next saved.
      await records.attempt(async () => {
        // The game may have been erased while it was being reviewed.
        if (await store.read(gameFileName(id))) await records.update(KEPT_REVIEW, () => kept, id);
      });
    },
  };
}
