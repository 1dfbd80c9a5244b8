// How hard the coach looks at a position. Hints, verdicts, warnings and practice all come through here.
import { countEmpty } from '../board/grid.ts';
import type { Direction } from '../board/types.ts';
import { byValue } from '../search/search.ts';
import type { Level, SearchedMove, SearchResult } from '../search/types.ts';
import { type Effort, movesToWin } from './foresight.ts';
import { isMarkedDown } from './grades.ts';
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
  const { moves, nodes, depth, prospect } = result;
  const isSafe = ({ chance, winsIn }: SearchedMove): boolean =>
    chance >= BLIND_FROM && winsIn === undefined;
  const isBlind = position.meaning === 'order' && moves.every(isSafe);
  const judgements = isBlind ? [] : gradeAll(position, moves, cleared);
  return { moves, nodes, depth, prospect, judgements, cleared };
}

/** A move that would be marked down is no fault if it is proved to win all the same. */
function withLongWins(position: Position, first: Judged): Judged {
  const { question, meaning, core, after } = position;
  const mayProve = question.goal !== null && question.level !== 'fast' && meaning !== 'perfect';
  if (!mayProve || core.wasStopped()) return first;
  const [best] = first.moves;
  const moves = first.judgements.map(({ move, grade }) => {
    if (!isMarkedDown(grade)) return move;
    const winsIn = movesToWin(position, after(move.direction), LONG_WINS);
    if (winsIn === undefined) return move;
    return { ...move, value: best.value - winsIn * PER_MOVE, chance: best.chance, winsIn };
  });
  if (moves.every((move, at) => move === first.moves[at])) return first;
  return graded(position, { ...first, moves: moves.sort(byValue) }, first.cleared);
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

/** One search, with its moves graded. A program that only plays needs no more. */
export function search(position: Position, cleared?: readonly SearchedMove[]): Judged {
  return withLongWins(position, graded(position, rank(position, position.question.level), cleared));
}

/**
 * Judges every move. One that either look calls best is best, so a followed hint always is, and most
 * moves of a review need only the quick look. Given the move `played`, it stops once that is settled.
 */
export function judge(position: Position, played?: Direction): Judged {
  const quick = quickLook(position);
  const cleared = quick?.judgements.flatMap(({ move, grade }) => (grade === 'best' ? move : []));
  if (quick && cleared?.some(({ direction }) => direction === played)) return quick;
  return search(position, cleared);
}
