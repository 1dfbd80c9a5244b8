// How hard the coach looks at a position. Hints, verdicts, warnings and practice all come through here.
import { countEmpty } from '../board/grid.ts';
import type { Direction } from '../board/types.ts';
import { byValue, searchFurther } from '../search/search.ts';
import type { Level, SearchedMove, SearchResult } from '../search/types.ts';
import { type Effort, movesToWin } from './foresight.ts';
import { isMarkedDown, isMistake } from './grades.ts';
import { gradeAll, type Judgement } from './grading.ts';
import { HARM, lossOf, shareLost } from './harm.ts';
import type { Position } from './position.ts';
import { PER_MOVE, rank } from './ranking.ts';

export interface Judged extends SearchResult {
  /** For each of `moves`. There are none where the evaluator sees nothing to judge by. */
  readonly judgements: readonly Judgement[];
  /** The moves that a quick look called best. */
  readonly cleared: readonly SearchedMove[] | undefined;
}

/** An evaluator that only orders moves sees no danger in one with this chance. */
const BLIND_FROM = 0.99;
/** Spent only on a move that would otherwise be marked down. */
const LONG_WINS: Effort = { moves: 5, landings: 10_000 };

function graded(
  position: Position,
  result: SearchResult,
  cleared?: readonly SearchedMove[],
): Judged {
  const { moves, nodes, depth, effort, prospect } = result;
  const isSafe = ({ chance, winsIn }: SearchedMove): boolean =>
    chance >= BLIND_FROM && winsIn === undefined;
  const isBlind = position.meaning === 'order' && moves.every(isSafe);
  const judgements = isBlind ? [] : gradeAll(position, moves, cleared);
  return { moves, nodes, depth, effort, prospect, judgements, cleared };
}

/** Lets `look` revise each move, and grades them again if it does. */
function revised(
  position: Position,
  first: Judged,
  look: (judgement: Judgement) => SearchedMove,
): Judged {
  const moves = first.judgements.map(look);
  if (moves.every((move, at) => move === first.moves[at])) return first;
  return graded(position, { ...first, moves: moves.sort(byValue) }, first.cleared);
}

/**
 * The search soon drops a move that looks bad, so each that lost at least this share gets a fair hearing:
 * a proof that it still wins, or for a mistake the effort that the best had.
 */
function withSecondLook(position: Position, first: Judged, leastShare: number): Judged {
  const { core, question, strategy, meaning, deadline } = position;
  if (question.level === 'fast' || meaning === 'perfect' || core.wasStopped()) return first;
  const [best] = first.moves;
  let { nodes } = first;
  const second = revised(position, first, ({ move, better, grade }) => {
    if (!isMarkedDown(grade) || shareLost(lossOf(position, move, better)) < leastShare) return move;
    const winsIn = movesToWin(position, position.after(move.direction), LONG_WINS);
    if (winsIn !== undefined)
      return { ...move, value: best.value - winsIn * PER_MOVE, chance: best.chance, winsIn };
    if (!isMistake(grade) || meaning === 'chance') return move;
    const limits = { maxNodes: question.maxNodes - nodes, deadline };
    const again = searchFurther(core, question, strategy, move, first.effort, limits) ?? move;
    nodes += core.nodes();
    if (again.value < best.value) return again;
    // The search has made its choice, and no move passes that.
    return {
      ...move,
      value: best.value,
      chance: Math.min(best.chance, 1 - move.risk),
      points: best.points,
    };
  });
  return { ...second, nodes };
}

/** A network of points can be some percent out, so a deeper search may pardon a mistake. */
function withAppeal(position: Position, first: Judged): Judged {
  if (position.meaning !== 'points' || position.question.level !== 'normal') return first;
  let deeper: readonly SearchedMove[] | undefined;
  return revised(position, first, ({ move, better, grade }) => {
    if (grade !== 'mistake') return move;
    deeper ??= rank(position, 'strong').moves;
    const again = deeper.find(({ direction }) => direction === move.direction) ?? move;
    const kept =
      shareLost(lossOf(position, again, deeper[0])) / shareLost(lossOf(position, move, better));
    const between = (own = 0, most = 0): number => most - kept * (most - own);
    if (!(kept < 1)) return move;
    return {
      ...move,
      value: between(move.value, better.value),
      points: between(move.points, better.points),
    };
  });
}

/** A look at the level below, where that can be trusted: with room on the board, and no trap in sight. */
function quickLook(position: Position): Judged | undefined {
  const { level, grid } = position.question;
  if (level === 'fast' || countEmpty(grid) <= 1) return undefined;
  const quick: Level = level === 'normal' ? 'fast' : 'normal';
  const result = rank(position, quick);
  const [best, second] = result.moves;
  const isSharp = second && shareLost(lossOf(position, second, best)) >= HARM.mistake;
  return isSharp ? undefined : graded(position, result);
}

/**
 * For a program that only plays. It spares the second look for moves whose figures are too near the best's
 * to change by much.
 */
export function search(position: Position): Judged {
  const first = graded(position, rank(position, position.question.level));
  return withSecondLook(position, first, HARM.mistake);
}

/**
 * Judges every move. One that either look calls best is best, so a followed hint always is, and most
 * moves of a review need only the quick look. Given the move `played`, it stops once that is settled.
 */
export function judge(position: Position, played?: Direction): Judged {
  const quick = quickLook(position);
  const cleared = quick?.judgements.flatMap(({ move, grade }) => (grade === 'best' ? move : []));
  if (quick && cleared?.some(({ direction }) => direction === played)) return quick;
  const full = graded(position, rank(position, position.question.level), cleared);
  if (full.moves.at(0)?.direction === played) return full;
  return withAppeal(position, withSecondLook(position, full, 0));
}
