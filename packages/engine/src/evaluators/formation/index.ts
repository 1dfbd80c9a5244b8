import { faceValue, type Grid, sumOf } from '../../board/grid.ts';
import { symmetries } from '../../board/symmetries.ts';
import type { Region } from '../../core/core.ts';
import { BIT } from '../../core/effort.ts';
import { TABLE } from '../../core/table.ts';
import type { DataPurpose } from '../../data/container.ts';
import type { DataFile } from '../../data/file.ts';
import { USUAL_FOUR_RATE } from '../../search/question.ts';
import { search } from '../../search/search.ts';
import type { Strategy } from '../../search/strategy.ts';
import type { EvaluatorEntry } from '../evaluator.ts';
import { LATE_WEIGHTS } from '../network/index.ts';
import { survivalStrategy } from '../network/survival.ts';
import { LOOSE_BLOCK, lanesOf, lockedLanes } from './layouts.ts';

/** The log-odds held against a board that the table lacks. */
const DOUBT = 0.05;
/** With this much left over for a twin, the search sees as far as the twin. */
const LEAD_IN_SPARE = 8;

/** For each layout in each orientation: the locked cells, with the smallest tile's last. */
const PLACES = LOOSE_BLOCK.flatMap((layout) =>
  symmetries({ rows: 4, cols: 4 }).map((turn) =>
    lockedLanes(lanesOf(layout)).map((cell) => turn[cell]),
  ),
);

export function tablePurpose(tile: number): DataPurpose {
  return { kind: 'formation', shape: '4x4', fourRate: USUAL_FOUR_RATE, stage: `block-${tile}` };
}

/** Whether five different larger tiles, and no others, stand in the block with this one. */
function isInPlace({ rows, cols, cells }: Grid, exponent: number): boolean {
  if (rows !== 4 || cols !== 4 || !cells.includes(exponent)) return false;
  const larger = cells.filter((cell) => cell > exponent);
  if (larger.length !== 5 || new Set(larger).size !== 5) return false;
  return PLACES.some((place) =>
    place.every((cell, at) => (at < 5 ? cells[cell] > exponent : cells[cell] === exponent)),
  );
}

function isBlock(grid: Grid, exponent: number): boolean {
  const { cells } = grid;
  return isInPlace(grid, exponent) && cells.indexOf(exponent) === cells.lastIndexOf(exponent);
}

/**
 * Whether the next smaller block is about to become this one. Its own table counts every way to
 * finish alike, and they differ by some points in the start that they give here.
 */
function isLeadIn(grid: Grid, exponent: number): boolean {
  if (grid.cells.includes(exponent) || !isInPlace(grid, exponent - 1)) return false;
  const smaller = grid.cells.map((cell) => (cell < exponent ? cell : 0));
  return sumOf({ ...grid, cells: smaller }) >= faceValue(exponent) + LEAD_IN_SPARE;
}

function tableStrategy(network: Region, table: Region, exponent: number): Strategy {
  // Most lines soon end in the table, which leaves time to look harder at those that do not.
  const strategy = survivalStrategy(network, 5 * BIT);
  return {
    ...strategy,
    rootMargin: 0.6,
    rivalRatio: 1.01,
    prepare(core, isGoalNear) {
      const scale = strategy.prepare(core, isGoalNear);
      core.useTable(table, exponent, DOUBT);
      return {
        ...scale,
        describe(direction, danger) {
          const failure = core.failureAfter(direction);
          const exact = { tile: faceValue(exponent), chance: 1 - failure };
          return { ...scale.describe(direction, danger), ...(failure >= 0 && { exact }) };
        },
      };
    },
  };
}

function block(exponent: number, packaged: () => URL, serves = isBlock): EvaluatorEntry {
  const file: DataFile = {
    name: `block-${faceValue(exponent)}.bin`,
    packaged,
    purpose: tablePurpose(faceValue(exponent)),
    check({ length }) {
      if (length < TABLE.boards) throw new Error('it is too short for a table');
    },
  };
  return {
    family: 'learned',
    answers: ({ grid, fourRate }) => fourRate === USUAL_FOUR_RATE && serves(grid, exponent),
    needs: [LATE_WEIGHTS, file],
    analyze: (core, question, [network, table]) =>
      search(core, question, tableStrategy(network.region, table.region, exponent)),
  };
}

export const BLOCK_256 = block(8, () => new URL('../../../data/block-256.bin', import.meta.url));
export const BLOCK_512 = block(
  9,
  () => new URL('../../../data/block-512.bin', import.meta.url),
  (grid, exponent) => isBlock(grid, exponent) || isLeadIn(grid, exponent),
);
