// The order of a position's moves: sure wins, and then the search's, with its near ties settled.
import { maxTileOf, sumOf } from '../board/grid.ts';
import { LATE_FROM } from '../evaluators/late/stages.ts';
import { search } from '../search/search.ts';
import type { Level, SearchedMove, SearchResult } from '../search/types.ts';
import { canBeForcedOut, type Effort, movesToWin } from './foresight.ts';
import { harmOf, isTie, lossOf, NEXT_TO_NOTHING, NOISE } from './harm.ts';
import type { Position } from './position.ts';
import {
  distance,
  homeOf,
  isFull,
  largestLinedUp,
  largestMerged,
  largestOf,
  mainEdgeOf,
  WORTH_MERGING,
} from './shape.ts';

/** Cheap enough for every move that the AI makes. */
const QUICK_WINS: Effort = { moves: 2, landings: 400 };
/** A sure win's value falls by this for each further move that it takes. */
export const PER_MOVE = 1e-12;
/** Below this tile the AI loses no game, so any move that is no fault will do for it. */
const CAREFREE_BELOW = 512;

const isSureWin = ({ winsIn }: SearchedMove): boolean => winsIn !== undefined;

/** The sooner win goes first, and of two as soon, the one that is better for playing on. */
function withWinsFirst(
  position: Position,
  moves: readonly SearchedMove[],
): readonly SearchedMove[] {
  const { core, question, strategy } = position;
  if (question.goal === null || sumOf(question.grid) < question.goal) return moves;
  const valued = moves.map((move) => {
    const winsIn = movesToWin(position, position.after(move.direction), QUICK_WINS);
    const most = 1 - (winsIn ?? QUICK_WINS.moves + 1) * PER_MOVE;
    if (winsIn === undefined) return { ...move, value: Math.min(move.value, most) };
    return { ...move, value: most, chance: 1, risk: 0, winsIn };
  });
  const onward =
    valued.filter(isSureWin).length > 1
      ? search(core, { ...question, goal: null, level: 'fast' }, strategy, position.deadline).moves
      : moves;
  const rank = (move: SearchedMove): number =>
    onward.findIndex(({ direction }) => direction === move.direction);
  return valued.sort((one, other) => other.value - one.value || rank(one) - rank(other));
}

/** What the lessons teach, the weightiest first. More is better. */
function habitsOf(position: Position): ((move: SearchedMove) => number)[] {
  const { question, after } = position;
  const { grid } = question;
  const largest = grid.cells.indexOf(largestOf(grid));
  return [
    ({ direction }) => {
      const corner = homeOf(after(direction));
      return corner === undefined ? Number.NEGATIVE_INFINITY : -distance(grid, largest, corner);
    },
    ({ direction }) => Number(!canBeForcedOut(position, after(direction))),
    ({ direction }) => {
      const merged = largestMerged(grid, after(direction));
      return merged >= WORTH_MERGING ? merged : 0;
    },
    ({ direction }) => {
      const edge = mainEdgeOf(after(direction));
      return Number(edge !== undefined && isFull(after(direction), edge));
    },
    ({ direction }) =>
      Math.max(
        2 * largestMerged(grid, after(direction)),
        2 * largestLinedUp(grid, after(direction)) - 1,
        0,
      ),
  ];
}

/** Among the moves that the search cannot tell apart, the one with the best habits leads. */
function withHabitsFirst(
  position: Position,
  moves: readonly SearchedMove[],
): readonly SearchedMove[] {
  const { meaning, question } = position;
  const { grid } = question;
  const [top] = moves;
  const largest = maxTileOf(grid);
  const hasHabits = meaning === 'survival' && largest < LATE_FROM;
  if (!hasHabits || !top || isSureWin(top)) return moves;

  const isClose = (move: SearchedMove): boolean => {
    const loss = lossOf(position, move, top);
    return loss.cost <= NEXT_TO_NOTHING && (largest < CAREFREE_BELOW || harmOf(loss) <= NOISE);
  };
  let tied = moves.filter((move) => move === top || (isTie(position, move, top) && isClose(move)));
  for (const habit of habitsOf(position)) {
    if (tied.length < 2) break;
    const marks = tied.map(habit);
    tied = tied.filter((_, at) => marks[at] === Math.max(...marks));
  }
  const [pick] = tied;
  if (pick === top) return moves;
  const leader = { ...pick, value: top.value, chance: top.chance };
  return [leader, ...moves.filter((move) => move !== pick)];
}

export function rank(position: Position, level: Level): SearchResult {
  const { core, question, strategy, deadline } = position;
  const asked = level === question.level ? question : { ...question, level };
  const { moves, nodes, depth, prospect } = search(core, asked, strategy, deadline);
  const ordered = withHabitsFirst(position, withWinsFirst(position, moves));
  return { moves: ordered, nodes, depth, prospect };
}
