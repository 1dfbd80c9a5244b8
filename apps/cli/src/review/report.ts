import {
  type Game,
  GRADES,
  type Review,
  RULE_SETS,
  type Stage,
  writeBoardCode,
} from '@kibitz/engine';
import {
  accuracyWord,
  counted,
  describeOutcome,
  describeSkill,
  describeStage,
  describeUnsure,
  describeVerdict,
  formatAccuracy,
  formatCount,
  formatSize,
  habitOf,
  isInEndgame,
  listEndgames,
  reviewText,
} from '@kibitz/play';
import { cellLines, dottedRows } from '../text/board.ts';
import { table } from '../text/table.ts';
import { chartLines } from './chart.ts';
import { paintGrade } from './paint.ts';

const MIN_WIDTH = 30;
const MAX_WIDTH = 120;

function countLines({ counts, moves, unsure }: Review): string[] {
  const rows = GRADES.map((grade) => [
    grade,
    formatCount(counts[grade]),
    `${((100 * counts[grade]) / (moves.length - unsure)).toFixed(1)}%`,
  ]);
  return table(rows).map((line, index) => paintGrade(GRADES[index], line));
}

export function accuracyLine(review: Review): string {
  if (review.accuracy === null) return `Accuracy: ${accuracyWord(review)}`;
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

export function practiceCommand(game: Game, move: number): string {
  const { fourRate } = game.settings;
  const share = fourRate === RULE_SETS['2048'].fourRate ? '' : ` --four-rate ${fourRate}`;
  return `kibitz practice --board ${writeBoardCode(game.at(move).board)}${share}`;
}

function momentLines(game: Game, { moves }: Review, index: number): string[] {
  const { grade, cells } = moves[index];
  const text = `Move ${formatCount(index + 1)}. ${describeVerdict(moves[index])}`;
  const { board } = game.at(index);
  const practice = isInEndgame(moves[index])
    ? [`To practise it: ${practiceCommand(game, index)}`]
    : [];
  return [
    paintGrade(grade, text),
    ...dottedRows(board),
    ...cellLines(board, cells),
    ...practice,
    '',
  ];
}

function endgameLines(game: Game, { endgames }: Review): string[] {
  if (endgames.length === 0) return [];
  const rows = listEndgames(game, endgames).map(
    ({ endgame, mark, title, result, match, givenAway, luck }) => {
      const { from, worstMiss } = endgame;
      const miss = worstMiss === undefined ? '' : formatCount(worstMiss + 1);
      return [
        mark ? `${title} (${mark})` : title,
        formatCount(from + 1),
        result,
        match,
        givenAway,
        luck,
        miss,
      ];
    },
  );
  const heading = ['endgame', 'from move', 'result', 'match', 'gave away', 'luck', 'worst miss'];
  return [...table([heading, ...rows]).map((line) => line.trimEnd()), reviewText.endgamesKey(), ''];
}

/** The answer comes first: how the game ended, and the move that mattered most. */
export function describeReview(game: Game, review: Review): string[] {
  const width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, process.stdout.columns || 80)) - 1;
  const { keyMove, turningPoints, stages } = review;
  const first = keyMove === undefined ? [] : [keyMove];
  const others = turningPoints.filter((index) => !first.includes(index));
  const unsure = describeUnsure(review);
  const skill = describeSkill(review);
  const habit = habitOf(game, review);
  const figures = (): string[] => [
    ...chartLines(review.moves, width),
    ...(skill ? [skill] : []),
    '',
    ...stageLines(stages),
    '',
    ...countLines(review),
    '',
  ];
  return [
    `${formatSize(game.settings.size)}, ${counted(game.moveCount, 'move')}, ` +
      `score ${formatCount(game.score)}, top tile ${game.maxTile}`,
    accuracyLine(review),
    ...(unsure ? [unsure] : []),
    describeOutcome(game, review),
    ...(habit ? [`${habit.advice} ${habit.evidence}`] : []),
    '',
    ...endgameLines(game, review),
    ...first.flatMap((index) => momentLines(game, review, index)),
    ...(review.accuracy === null ? [] : figures()),
    ...(others.length > 0 ? ['Other turning points', ''] : []),
    ...others.flatMap((index) => momentLines(game, review, index)),
    'The final board',
    ...dottedRows(review.board),
  ];
}
