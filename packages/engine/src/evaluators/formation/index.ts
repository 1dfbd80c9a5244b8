import { faceValue, type Grid, sumOf } from '../../board/grid.ts';
import type { DataFile } from '../../data/file.ts';
import type { Question } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { FOUR_BY_FOUR } from '../forecast/four-by-four.ts';
import { ENDGAME_WEIGHTS } from '../late/endgame.ts';
import { LATE_WEIGHTS } from '../late/network.ts';
import {
  ENDGAME_TILES,
  largeTilesIn,
  leadsInto,
  STAGE_TILE,
  stageOf,
  twinOf,
} from '../late/stages.ts';
import {
  type Formation,
  maskOf,
  orientationsOf,
  readLayout,
  tableName,
  tablePurpose,
} from './formation.ts';
import { FORMATIONS } from './formations.ts';
import { fiveStrategy, tableStrategy } from './strategy.ts';

/** A sixth tile may be anywhere, since the search can often bring it back. */
const TILES_IN_PLACE = 5;

/** The cells of the tiles above one, as bits. None if two are equal, and so could merge. */
function cellsAbove({ cells }: Grid, tile: number): number {
  let mask = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (faceValue(cells[cell]) <= tile) continue;
    if (cells.indexOf(cells[cell]) < cell) return 0;
    mask |= 1 << cell;
  }
  return mask;
}

/** Gives a test of whether a question's board is in a formation, or about to be. */
function recognizer({ layouts, twin, fourRate }: Formation): (question: Question) => boolean {
  const placements = layouts.map(readLayout).flatMap(orientationsOf);
  const places = new Set(
    placements.map(({ larger, smallest }) =>
      maskOf([...larger, smallest].slice(0, TILES_IN_PLACE)),
    ),
  );
  const locked = placements[0].larger.length + 1;
  const above = locked < ENDGAME_TILES ? twin / 2 : twin;
  const serves = (stage: number): boolean =>
    Math.min(largeTilesIn(stage), ENDGAME_TILES) === locked &&
    (twinOf(stage) ?? STAGE_TILE) === twin;

  return (question) => {
    const { grid } = question;
    if (question.fourRate !== fourRate || grid.rows !== 4 || grid.cols !== 4) return false;
    if (!places.has(cellsAbove(grid, above))) return false;
    const stage = stageOf(grid);
    return (
      serves(stage) || (serves(stage + 1) && sumOf(grid) - stage * STAGE_TILE >= leadsInto(stage))
    );
  };
}

function fileOf(formation: Formation): DataFile {
  return { name: `${tableName(formation)}.bin`, purpose: tablePurpose(formation) };
}

function evaluatorsOf(formation: Formation): EvaluatorEntry[] {
  const { next: entry } = formation;
  const alone: EvaluatorEntry = {
    family: 'learned',
    meaning: entry ? 'survival' : 'chance',
    forecast: FOUR_BY_FOUR,
    answers: recognizer(formation),
    needs: [entry ? LATE_WEIGHTS : ENDGAME_WEIGHTS, fileOf(formation)],
    strategy: (question, data) =>
      entry ? fiveStrategy(entry.floor, question, data) : tableStrategy(formation, question, data),
  };
  if (!entry) return [alone];
  const next = entry.formation;
  const withNext: EvaluatorEntry = {
    ...alone,
    answers: (question) =>
      alone.answers(question) && twinOf(stageOf(question.grid) + 1) === next.twin,
    needs: [...alone.needs, fileOf(next)],
  };
  return [withNext, alone];
}

/** The larger twin goes first, so that its table takes over as the smaller is about to be built. */
export const TABLES: readonly EvaluatorEntry[] = FORMATIONS.toSorted(
  (a, b) => b.twin - a.twin,
).flatMap(evaluatorsOf);
