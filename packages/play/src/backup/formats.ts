import { EARNED_DAYS } from '../daily/formats.ts';
import { BIN } from '../library/bin.ts';
import { BEST_SCORES, CURRENT_GAME, GAME_INDEX, SETTINGS } from '../library/formats.ts';
import { BESIDE_OLD_SAVES, OLD_CACHES } from '../library/migration.ts';
import { SAVE } from '../library/save.ts';
import { ENDGAME_UNDER_WAY, PUZZLE, PUZZLE_INDEX, RESULTS, SEARCHED } from '../practice/formats.ts';
import { KEPT_REVIEW } from '../review/kept-format.ts';
import { type Format, idIn } from '../store/format.ts';

const FORMATS: readonly Format<unknown>[] = [
  SAVE,
  ...BESIDE_OLD_SAVES,
  GAME_INDEX,
  BIN,
  CURRENT_GAME,
  BEST_SCORES,
  SETTINGS,
  KEPT_REVIEW,
  EARNED_DAYS,
  PUZZLE,
  PUZZLE_INDEX,
  RESULTS,
  SEARCHED,
  ENDGAME_UNDER_WAY,
];

/** Undefined for a text of a later release's, or of the player's own. */
export function formatOf(name: string): Format<unknown> | undefined {
  return FORMATS.find((format) => idIn(format, name) !== undefined);
}

/** Whether a text belongs in a backup. */
export function isCarried(name: string): boolean {
  const { merge } = formatOf(name) ?? OLD_CACHES.find((old) => idIn(old, name) !== undefined) ?? {};
  return merge !== 'derived';
}
