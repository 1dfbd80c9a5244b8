// A twin of 1024 or more is so seldom built that no network's chance of it can rank moves. Outside its
// own table, such an endgame is played for the next doubling of the tiles that are being merged: the
// search sees the six largest tiles halved until that doubling is their twin.
import type { Grid } from '../board/grid.ts';
import type { Question } from '../search/question.ts';
import type { EvaluatorEntry } from './evaluator.ts';
import { ENDGAME_TILES, STAGE_EXPONENT } from './network/stages.ts';

/** 1024. */
const LONG_FROM = STAGE_EXPONENT + 2;

/** How boards like this one are to be seen, if not as they are. */
function narrowingOf({ rows, cols, cells }: Grid): ((grid: Grid) => Grid) | undefined {
  let long = 0;
  for (const tile of cells) if (tile >= LONG_FROM) long++;
  if (long !== ENDGAME_TILES || rows !== 4 || cols !== 4) return undefined;
  const tiles = cells.toSorted().reverse();
  const twin = tiles[ENDGAME_TILES - 1];
  const halvings = twin - Math.max(tiles[ENDGAME_TILES] + 1, STAGE_EXPONENT);
  if (halvings <= 0 || new Set(tiles.subarray(0, ENDGAME_TILES)).size < ENDGAME_TILES)
    return undefined;
  return (grid) => ({
    ...grid,
    cells: grid.cells.map((tile) => (tile >= twin ? tile - halvings : tile)),
  });
}

export function narrowed(entry: EvaluatorEntry): EvaluatorEntry {
  return {
    ...entry,
    answers(question) {
      const view = narrowingOf(question.grid);
      return view !== undefined && entry.answers({ ...question, grid: view(question.grid) });
    },
    strategy(question: Question, data) {
      const view = narrowingOf(question.grid) ?? ((grid) => grid);
      return { ...entry.strategy({ ...question, grid: view(question.grid) }, data), view };
    },
  };
}
