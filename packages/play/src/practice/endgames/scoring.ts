import { type Board, type Direction, isMistake } from '@kibitz/engine';
import type { Solver } from '../../solver/types.ts';
import { formatRate } from '../../words/numbers.ts';
import { isRight, judge, ratingOf } from '../judge.ts';
import type { Judged, Matches, Rating } from '../types.ts';

export interface Scored {
  readonly position: Judged;
  readonly move: Rating;
}

export interface Scorer {
  prepare(board: Board): Promise<Judged>;
  score(board: Board, direction: Direction): Promise<Scored>;
}

/** Scores moves, having looked at each board while the player did. */
export function createScorer(solver: Solver, fourRate: number): Scorer {
  let ahead: { readonly board: string; readonly position: Promise<Judged> } | undefined;

  function prepare(board: Board): Promise<Judged> {
    if (ahead?.board !== String(board))
      ahead = {
        board: String(board),
        position: judge(solver, board, { fourRate, goal: null }, 'normal'),
      };
    return ahead.position;
  }

  async function score(board: Board, direction: Direction): Promise<Scored> {
    const position = await prepare(board);
    return { position, move: ratingOf(position, direction) ?? position.moves[0] };
  }

  return { prepare, score };
}

export function isExact({ position, move }: Scored): boolean {
  return move.exact !== undefined && position.moves[0].exact !== undefined;
}

/** An estimate's small differences are too doubtful to be asked about. */
export function isClearMiss(scored: Scored): boolean {
  return isMistake(scored.move.grade) || (isExact(scored) && !isRight(scored.move));
}

/** Only a move that could have gone wrong counts, or blind play would match most of the time. */
export function isChoice({ moves }: Judged): boolean {
  return !moves.every(isRight);
}

export function matchesOf(all: readonly Scored[]): Matches & { readonly streak: number } {
  const choices = all.filter(({ position }) => isChoice(position));
  let [matched, streak, longestStreak] = [0, 0, 0];
  for (const { move } of choices) {
    streak = isRight(move) ? streak + 1 : 0;
    if (streak > 0) matched++;
    longestStreak = Math.max(longestStreak, streak);
  }
  return { scored: choices.length, matched, streak, longestStreak };
}

/** 100% only with no miss. */
export function formatMatchRate({ scored, matched }: Matches): string {
  return scored > 0 ? formatRate(matched / scored) : '–';
}
