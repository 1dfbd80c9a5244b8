import { puzzleText } from '../../catalogue/en/practice.ts';
import type { PuzzleCounts } from '../types.ts';
/** What solving puzzles has come to. */
export function describeTally({ total, solved, learned }: PuzzleCounts): string {
  return puzzleText.tally({ count: total, solved, learned });
}

/** A backlog is never named: only what is left of today's share. */
export function puzzleStatus({ today, due, nextIn = 0 }: PuzzleCounts): string {
  if (today > 0) return puzzleText.forToday({ count: today });
  return due > 0 ? puzzleText.doneToday() : puzzleText.wait({ count: nextIn });
}

/** What is left, after a round. */
export function describeRest({ total, due, today, nextIn }: PuzzleCounts): string {
  if (due > 0) return today > 0 ? puzzleText.toGo({ count: today }) : puzzleText.enough();
  return total > 0 && nextIn ? puzzleText.comeBack({ count: nextIn }) : puzzleText.none();
}
