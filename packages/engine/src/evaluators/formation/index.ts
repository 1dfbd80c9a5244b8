import { faceValue, type Grid, sumOf } from '../../board/grid.ts';
import type { DataFile } from '../../data/file.ts';
import type { Question } from '../../search/question.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { LATE_WEIGHTS } from '../late/network.ts';
import { STAGE_TILE, stageOf, twinOf } from '../late/stages.ts';
import {
  type Formation,
  maskOf,
  orientationsOf,
  readLayout,
  tableName,
  tablePurpose,
} from './formation.ts';
import { FORMATIONS } from './formations.ts';
import { tableStrategy } from './strategy.ts';

/** A sixth tile may be anywhere, since the search can often bring it back. */
const TILES_IN_PLACE = 5;
/**
 * A table counts every way to finish alike, and they differ by some points in the start that they give
 * toward a larger twin. So the network takes over once the small tiles add up to this.
 */
const LEAD_IN_FROM = STAGE_TILE + 8;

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

  return ({ grid, fourRate: asked }) => {
    if (asked !== fourRate || grid.rows !== 4 || grid.cols !== 4) return false;
    if (!places.has(cellsAbove(grid, twin))) return false;
    const stage = stageOf(grid);
    const isBeforeLarger = (twinOf(stage + 1) ?? 0) > twin;
    const isLeadingIn = isBeforeLarger && sumOf(grid) - stage * STAGE_TILE >= LEAD_IN_FROM;
    return twinOf(stage) === twin && !isLeadingIn;
  };
}

function fileOf(formation: Formation): DataFile {
  return { name: `${tableName(formation)}.bin`, purpose: tablePurpose(formation) };
}

export const TABLES: readonly EvaluatorEntry[] = FORMATIONS.map((formation) => ({
  family: 'learned',
  answers: recognizer(formation),
  needs: [LATE_WEIGHTS, fileOf(formation)],
  strategy: (question, data) => tableStrategy(formation, question, data),
}));
