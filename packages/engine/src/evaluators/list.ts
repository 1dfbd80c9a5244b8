import type { Board } from '../board/types.ts';
import { questionOf } from '../search/question.ts';
import type { AnalyzeOptions } from '../search/types.ts';
import { type EvaluatorEntry, suits } from './evaluator.ts';
import { TABLES } from './formation/index.ts';
import { halved } from './halved.ts';
import { HEURISTIC } from './heuristic/index.ts';
import { FIVE_BY_FIVE } from './large/index.ts';
import { BOOK_EVALUATORS } from './late/books.ts';
import { ENDGAME_NETWORK, HALF_FOURS_ENDGAME_NETWORK } from './late/endgame.ts';
import { LATE_NETWORK } from './late/network.ts';
import { EARLY_NETWORK, FOURS_NETWORK } from './network/index.ts';
import { SMALL_NETWORKS } from './small/index.ts';
import { SOLVED } from './solved/index.ts';

/** Best first. A question goes to the first that answers it and whose data can be had. */
export const EVALUATORS: readonly EvaluatorEntry[] = [
  ...[ENDGAME_NETWORK, LATE_NETWORK, EARLY_NETWORK, ...SMALL_NETWORKS, FIVE_BY_FIVE].map(halved),
  ...TABLES,
  ...BOOK_EVALUATORS,
  ENDGAME_NETWORK,
  LATE_NETWORK,
  HALF_FOURS_ENDGAME_NETWORK,
  FOURS_NETWORK,
  EARLY_NETWORK,
  ...SMALL_NETWORKS,
  FIVE_BY_FIVE,
  SOLVED,
  HEURISTIC,
];

/** The names of the data files that the best evaluator for a board reads. */
export function dataFilesFor(board: Board, options?: AnalyzeOptions): string[] {
  const question = questionOf(board, options);
  return EVALUATORS.find((entry) => suits(entry, question))?.needs.map(({ name }) => name) ?? [];
}
