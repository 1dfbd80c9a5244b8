import { type Game, GRADES, type Review, type Stage } from '@kibitz/engine';
import {
  accuracyWord,
  counted,
  describeOutcome,
  describeStage,
  describeUnsure,
  describeVerdict,
  formatAccuracy,
  formatCount,
  formatSize,
  habitOf,
} from '@kibitz/play';
import { dottedRows } from '../text/board.ts';
import { table } from '../text/table.ts';
import { chartLines } from './chart.ts';
import { paintGrade } from './paint.ts';

const MIN_WIDTH = 30;
const MAX_WIDTH = 120;

function countLines({ counts, moves }: Review): string[] {
  const rows = GRADES.map((grade) => [
    grade,
    formatCount(counts[grade]),
    `${((100 * counts[grade]) / moves.length).toFixed(1)}%`,
  ]);
  return table(rows).map((line, index) => paintGrade(GRADES[index], line));
}

export function accuracyLine(review: Review): string {
  return `Accuracy: ${formatAccuracy(review.accuracy)} of 100, ${accuracyWord(review)}`;
}

export function stageLines(stages: readonly Stage[]): string[] {
  const rows = stages.map((stage) => [
    describeStage(stage),
    `${formatCount(stage.from + 1)} to ${formatCount(stage.to)}`,
    formatAccuracy(stage.accuracy),
  ]);
  return table([['stage', 'moves', 'accuracy'], ...rows]);
}

function momentLines(game: Game, { moves }: Review, index: number): string[] {
  const text = `Move ${formatCount(index + 1)}. ${describeVerdict(moves[index])}`;
  return [paintGrade(moves[index].grade, text), ...dottedRows(game.at(index).board), ''];
}

/** The answer comes first: how the game ended, and the move that mattered most. */
export function describeReview(game: Game, review: Review): string[] {
  const width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, process.stdout.columns || 80)) - 1;
  const { keyMove, turningPoints, stages } = review;
  const others = turningPoints.filter((index) => index !== keyMove);
  const unsure = describeUnsure(review);
  const habit = habitOf(game, review);
  return [
    `${formatSize(game.settings.size)}, ${counted(game.moveCount, 'move')}, ` +
      `score ${formatCount(game.score)}, top tile ${game.maxTile}`,
    accuracyLine(review),
    ...(unsure ? [unsure] : []),
    describeOutcome(game, review),
    ...(habit ? [`${habit.advice} ${habit.evidence}`] : []),
    '',
    ...(keyMove === undefined ? [] : momentLines(game, review, keyMove)),
    ...chartLines(review.moves, width),
    '',
    ...stageLines(stages),
    '',
    ...countLines(review),
    '',
    ...(others.length > 0 ? ['Other turning points', ''] : []),
    ...others.flatMap((index) => momentLines(game, review, index)),
    'The final board',
    ...dottedRows(review.board),
  ];
}
