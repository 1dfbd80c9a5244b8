import { countEmpty, faceValue, type Grid } from '../board/grid.ts';
import type { SearchedMove } from '../search/types.ts';
import { canBeForcedOut } from './foresight.ts';
import type { Position } from './position.ts';
import {
  areTouching,
  isCornered,
  isFull,
  kindsOf,
  LARGE,
  largestLinedUp,
  largestMerged,
  largestOf,
  mainEdgeOf,
  WORTH_MERGING,
} from './shape.ts';
import type { Plan } from './types.ts';

interface Choice {
  readonly position: Position;
  readonly move: SearchedMove;
  readonly others: readonly SearchedMove[];
  readonly before: Grid;
  readonly after: Grid;
}

type Aim = (choice: Choice) => Plan | false | undefined;

const wins: Aim = ({ position: { question }, move: { winsIn } }) =>
  question.goal !== null &&
  winsIn !== undefined && { kind: 'wins', tile: question.goal, within: winsIn + 1 };

const avoidsLoss: Aim = ({ move, others }) =>
  move.risk === 0 &&
  others.length > 0 &&
  others.every(({ risk }) => risk > 0) && { kind: 'avoids-loss' };

const takesCorner: Aim = ({ before, after }) =>
  largestOf(after) >= WORTH_MERGING &&
  !isCornered(before) &&
  isCornered(after) && { kind: 'takes-corner', tile: faceValue(largestOf(after)) };

const guardsCorner: Aim = ({ position, others, after }) =>
  largestOf(after) >= LARGE &&
  isCornered(after) &&
  others.some(({ direction }) => {
    const other = position.after(direction);
    return isCornered(other) && canBeForcedOut(position, other);
  }) &&
  !canBeForcedOut(position, after) && { kind: 'guards-corner', tile: faceValue(largestOf(after)) };

const fillsEdge: Aim = ({ before, after }) => {
  const edge = mainEdgeOf(after);
  if (!edge || largestOf(after) < LARGE || isFull(before, edge) || !isFull(after, edge))
    return false;
  return { kind: `fills-${edge.line}`, tile: faceValue(largestOf(after)) };
};

function merges(least: number): Aim {
  return ({ before, after }) => {
    const tile = largestMerged(before, after);
    return tile >= least && { kind: 'merges', tile: faceValue(tile) };
  };
}

function linesUp(least: number): Aim {
  return ({ before, after }) => {
    const tile = largestLinedUp(before, after);
    const isNewlyMade = largestMerged(before, after) >= tile;
    return tile >= least && !isNewlyMade && { kind: 'lines-up', tile: faceValue(tile) };
  };
}

const makesRoom: Aim = ({ before, after }) => {
  const count = countEmpty(after) - countEmpty(before);
  return count > 1 && { kind: 'makes-room', merges: count };
};

const chains: Aim = ({ before, after }) => {
  const joins = (tile: number): boolean =>
    tile >= LARGE && areTouching(after, tile, tile - 1) && !areTouching(before, tile, tile - 1);
  const tile = kindsOf(after).find(joins);
  return (
    tile !== undefined && { kind: 'chains', tile: faceValue(tile), other: faceValue(tile - 1) }
  );
};

const keepsCorner: Aim = ({ position, others, after }) =>
  largestOf(after) >= WORTH_MERGING &&
  isCornered(after) &&
  others.some(({ direction }) => !isCornered(position.after(direction))) && {
    kind: 'keeps-corner',
    tile: faceValue(largestOf(after)),
  };

/** The weightiest first. */
const AIMS: readonly Aim[] = [
  wins,
  avoidsLoss,
  takesCorner,
  merges(WORTH_MERGING),
  guardsCorner,
  fillsEdge,
  linesUp(WORTH_MERGING),
  makesRoom,
  merges(2),
  chains,
  linesUp(2),
  merges(1),
  keepsCorner,
  linesUp(1),
];

/** The first thing worth saying that is true of a move, and not of the one that it is set `against`. */
export function planOf(
  position: Position,
  moves: readonly SearchedMove[],
  move: SearchedMove,
  against?: SearchedMove,
): Plan | undefined {
  const choiceOf = (chosen: SearchedMove): Choice => ({
    position,
    move: chosen,
    others: moves.filter(({ direction }) => direction !== chosen.direction),
    before: position.question.grid,
    after: position.after(chosen.direction),
  });
  const [own, other] = [choiceOf(move), against && choiceOf(against)];
  for (const aim of AIMS) {
    const plan = aim(own);
    if (plan && JSON.stringify(plan) !== JSON.stringify(other && aim(other))) return plan;
  }
  return undefined;
}
