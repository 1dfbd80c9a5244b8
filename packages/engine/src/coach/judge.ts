import { searchFurther } from '../search/search.ts';
import type { Level, SearchedMove } from '../search/types.ts';
import type { Grade } from './analysis.ts';
import { formationOf } from './endgame.ts';
import { type Effort, movesToWin } from './foresight.ts';
import { isMarkedDown, isMistake } from './grades.ts';
import type { Position } from './position.ts';
import { gradeOf } from './scale.ts';
import { isCornered, LARGE, largestOf } from './shape.ts';

/** A move, the one that it is measured against, and its grade. */
export interface Judgement {
  readonly move: SearchedMove;
  readonly better: SearchedMove;
  readonly grade: Grade;
}

/** The heuristic sees no danger in a move with this chance, so its order of moves is only taste. */
const HEURISTIC_BLIND_FROM = 0.99;
/** A snake with less than this share of the best move's chance can no longer be kept. */
const SNAKE_HOLDS_FROM = 0.5;
/** Spent only on a move that would otherwise be marked down. */
const LONG_WINS: Effort = { moves: 5, landings: 10_000 };

export function isUnsure({ evaluator }: Position, moves: readonly SearchedMove[]): boolean {
  const isBlind = ({ chance, winsIn }: SearchedMove): boolean =>
    chance >= HEURISTIC_BLIND_FROM && winsIn === undefined;
  return evaluator === 'heuristic' && moves.length > 1 && moves.every(isBlind);
}

/** The best move, but a player who keeps a snake is judged within the snake. */
function yardstickFor(
  position: Position,
  moves: readonly SearchedMove[],
  move: SearchedMove,
): SearchedMove {
  const [best] = moves;
  if (move === best || best.winsIn !== undefined) return best;
  if (formationOf(position.question.grid) !== 'snake') return best;
  const keeps = ({ direction }: SearchedMove): boolean =>
    formationOf(position.after(direction)) === 'snake';
  const inSnake = (keeps(move) && moves.find(keeps)) || best;
  return inSnake.chance >= best.chance * SNAKE_HOLDS_FROM ? inSnake : best;
}

/** The AI mends a lost corner, and people do not. So such a move is never as good as the best. */
export function givesUpCorner(
  { after }: Position,
  move: SearchedMove,
  better: SearchedMove,
): boolean {
  if (move === better || move.winsIn !== undefined) return false;
  const [left, kept] = [after(move.direction), after(better.direction)];
  const largest = largestOf(left);
  return largest >= LARGE && largest === largestOf(kept) && !isCornered(left) && isCornered(kept);
}

/** For the same reason, a lost corner that harms even the AI is worth a warning. */
function gradeIn(position: Position, move: SearchedMove, better: SearchedMove): Grade {
  const grade = gradeOf(move, better);
  if (grade !== 'best' && grade !== 'inaccuracy') return grade;
  if (!givesUpCorner(position, move, better)) return grade;
  if (grade === 'best') return 'good';
  // The small boards are often best played away from a corner.
  return move.points === undefined && isCornered(position.question.grid) ? 'mistake' : grade;
}

/** The grade that a search's result gives, with no further work. */
export function glanceAt(
  position: Position,
  moves: readonly SearchedMove[],
  move: SearchedMove,
): Judgement {
  const better = yardstickFor(position, moves, move);
  const grade = gradeIn(position, move, better);
  return { move, better, grade: grade !== 'best' && isUnsure(position, moves) ? 'good' : grade };
}

/** The search soon drops a bad move, so a mistake and the better move are both looked at again. */
function withSecondLook(position: Position, level: Level, first: Judgement): Judgement {
  const { core, question, strategy } = position;
  if (!isMistake(first.grade) || Number.isFinite(question.timeLimit)) return first;
  const [move, better] = [first.move, first.better].map((each) => {
    if (each.winsIn !== undefined) return each;
    const again = searchFurther(core, { ...question, level }, strategy, each);
    // Points grow with depth, so fewer mean that the first look was the deeper.
    return (again.points ?? 0) < (each.points ?? 0) ? each : again;
  });
  const grade = gradeIn(position, move, better);
  return { move, better, grade: grade === 'best' ? 'good' : grade };
}

export function judge(
  position: Position,
  level: Level,
  moves: readonly SearchedMove[],
  move: SearchedMove,
): Judgement {
  const first = glanceAt(position, moves, move);
  if (!isMarkedDown(first.grade)) return first;
  const winsIn = movesToWin(position, position.after(move.direction), LONG_WINS);
  if (winsIn === undefined) return withSecondLook(position, level, first);
  const { value, chance } = first.better;
  return { move: { ...move, value, chance, winsIn }, better: first.better, grade: 'good' };
}
