import { countEmpty, faceValue, type Grid } from '../board/grid.ts';
import type { Mover } from '../board/mover.ts';
import { DIRECTIONS } from '../board/types.ts';
import type { Question } from '../search/question.ts';
import type { RatedMove, Reason } from './analysis.ts';
import {
  areTouching,
  cornersOf,
  countOf,
  isBuried,
  isCornered,
  kindsOf,
  largestOf,
  linesThrough,
} from './shape.ts';

/** A move, with the board that it leaves before the new tile. */
interface Side {
  readonly grid: Grid;
  readonly risk: number;
}

interface Comparison {
  readonly mover: Mover;
  readonly question: Question;
  readonly played: Side;
  readonly better: Side;
}

/** Gives a fact that is true of the played move and false of the better one, if it finds one. */
type Rule = (comparison: Comparison) => Reason | false | undefined;

/** Below 32, no tile needs a place of its own. */
const LARGE = 5;
/** With more empty cells than this, one more or less is no reason. */
const CROWDED = 4;

/** Every board that the new tile can make. */
function landings(grid: Grid, fourRate: number): Grid[] {
  const tiles = [fourRate < 1 && 1, fourRate > 0 && 2].filter((tile) => tile !== false);
  return [...grid.cells].flatMap((held, cell) =>
    held ? [] : tiles.map((tile) => ({ ...grid, cells: grid.cells.with(cell, tile) })),
  );
}

function answers(mover: Mover, grid: Grid): Grid[] {
  return DIRECTIONS.flatMap((_, direction) => mover.slide(grid, direction)?.grid ?? []);
}

const missesWin: Rule = ({ question: { goal }, played, better }) => {
  const wins = ({ grid }: Side): boolean => faceValue(largestOf(grid)) === goal;
  return goal !== null && wins(better) && !wins(played) && { kind: 'misses-win', tile: goal };
};

const risksLoss: Rule = ({ played, better }) => {
  if (played.risk <= better.risk) return false;
  if (played.risk === 1) return { kind: 'loses' };
  if (better.risk === 0) return { kind: 'risks-loss', chance: played.risk };
  return { kind: 'raises-risk', chance: played.risk, against: better.risk };
};

const leavesCorner: Rule = ({ question: { grid }, played, better }) => {
  const largest = largestOf(grid);
  if (largest < LARGE || largestOf(played.grid) > largest) return false;
  if (isCornered(played.grid) || !isCornered(better.grid)) return false;
  if (isCornered(grid)) return { kind: 'leaves-corner', tile: faceValue(largest) };
  return largestOf(better.grid) === largest && { kind: 'misses-corner', tile: faceValue(largest) };
};

const forcesMove: Rule = ({ mover, question, played, better }) => {
  const canBeForced = ({ grid }: Side): boolean =>
    landings(grid, question.fourRate).some((landed) => {
      const next = answers(mover, landed);
      return next.length > 0 && !next.some(isCornered);
    });
  const largest = largestOf(played.grid);
  const isAtStake = largest >= LARGE && isCornered(played.grid) && isCornered(better.grid);
  if (!isAtStake || !canBeForced(played) || canBeForced(better)) return false;
  return { kind: 'forces-move', tile: faceValue(largest) };
};

const opensLine: Rule = ({ question: { grid }, played, better }) => {
  const largest = largestOf(grid);
  const corner = cornersOf(grid).find((cell) => grid.cells[cell] === largest);
  if (corner === undefined || largest < LARGE) return false;
  const { row, column } = linesThrough(grid, corner);
  const weight = (cells: number[]): number =>
    cells.reduce((sum, cell) => sum + faceValue(grid.cells[cell]), 0);
  const cells = weight(row) >= weight(column) ? row : column;
  const isFull = (side: Grid): boolean => cells.every((cell) => side.cells[cell] > 0);
  if (!isFull(grid) || isFull(played.grid) || !isFull(better.grid)) return false;
  return { kind: cells === row ? 'opens-row' : 'opens-column', tile: faceValue(largest) };
};

const buries: Rule = ({ question: { grid }, played, better }) => {
  const tile = kindsOf(played.grid).findLast(
    (small) =>
      small < LARGE &&
      isBuried(played.grid, small) &&
      !isBuried(better.grid, small) &&
      !isBuried(grid, small),
  );
  return tile !== undefined && { kind: 'buries', tile: faceValue(tile) };
};

/** The merges that a move made of one tile. Those of each smaller tile have added to its count. */
function mergesOf(before: Grid, after: Grid, tile: number): number {
  const made = tile > 1 ? mergesOf(before, after, tile - 1) : 0;
  return (countOf(before, tile) + made - countOf(after, tile)) / 2;
}

const missesMerge: Rule = ({ question: { grid }, played, better }) => {
  const room = countEmpty(played.grid);
  if (room > CROWDED || countEmpty(better.grid) <= room) return false;
  const tile = kindsOf(grid).find(
    (kind) => mergesOf(grid, better.grid, kind) > 0 && mergesOf(grid, played.grid, kind) === 0,
  );
  return tile !== undefined && { kind: 'misses-merge', tile: faceValue(tile) };
};

function canLoseWithin(within: number): Rule {
  return ({ mover, question: { fourRate }, played, better }) => {
    const canEnd = (grid: Grid, tiles: number): boolean =>
      countEmpty(grid) <= tiles &&
      landings(grid, fourRate).some((landed) =>
        answers(mover, landed).every((next) => tiles > 1 && canEnd(next, tiles - 1)),
      );
    const isTrap = canEnd(played.grid, within) && !canEnd(better.grid, within);
    return isTrap && { kind: 'risks-trap', within };
  };
}

const leavesPairApart: Rule = ({ played, better }) => {
  const tile = kindsOf(played.grid).find(
    (kind) =>
      kind >= 2 &&
      countOf(played.grid, kind) >= 2 &&
      !areTouching(played.grid, kind, kind) &&
      areTouching(better.grid, kind, kind),
  );
  return tile !== undefined && { kind: 'parts-pair', tile: faceValue(tile) };
};

const breaksChain: Rule = ({ question: { grid }, played, better }) => {
  const kinds = kindsOf(grid);
  const at = kinds.findIndex((tile, rank) => {
    const next = kinds[rank + 1];
    const isParted =
      countOf(played.grid, tile) > 0 &&
      countOf(played.grid, next) > 0 &&
      !areTouching(played.grid, tile, next);
    return tile >= LARGE && isParted && areTouching(better.grid, tile, next);
  });
  const [tile, other] = [kinds[at], kinds[at + 1]].map(faceValue);
  return at >= 0 && { kind: 'breaks-chain', tile, other };
};

/** The weightiest first. */
const RULES: readonly Rule[] = [
  missesWin,
  risksLoss,
  leavesCorner,
  canLoseWithin(2),
  forcesMove,
  opensLine,
  buries,
  missesMerge,
  canLoseWithin(3),
  leavesPairApart,
  breaksChain,
];

/** Finds the first of some facts that tells a legal move from the best. */
function firstOf(rules: readonly Rule[]) {
  return (
    mover: Mover,
    question: Question,
    move: RatedMove,
    best: RatedMove,
  ): Reason | undefined => {
    const [played, better] = [move, best].map(({ direction, risk }) => ({
      grid: mover.slide(question.grid, DIRECTIONS.indexOf(direction))?.grid ?? question.grid,
      risk,
    }));
    for (const rule of rules) {
      const reason = rule({ mover, question, played, better });
      if (reason) return reason;
    }
    return undefined;
  };
}

/** Why a move was marked down. */
export const reasonAgainst = firstOf(RULES);
/** What is worth saying of a move that cost little: the AI mends a lost corner, and people do not. */
export const noteAgainst = firstOf([leavesCorner]);
