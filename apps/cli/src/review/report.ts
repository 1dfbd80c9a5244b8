import type { Game, Review } from '@kibitz/engine';
import { counted, describeVerdict, formatCount, formatSize, GRADES } from '@kibitz/play';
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

function turningPointLines(game: Game, { turningPoints, moves }: Review): string[] {
  if (turningPoints.length === 0) return ['No turning points: no move cost much.', ''];
  return [
    'Turning points',
    '',
    ...turningPoints.flatMap((index) => [
      paintGrade(
        moves[index].grade,
        `Move ${formatCount(index + 1)}. ${describeVerdict(moves[index])}`,
      ),
      ...dottedRows(game.at(index).board),
      '',
    ]),
  ];
}

function endingLine({ status }: Game, { ending }: Review): string {
  return ending?.text ?? (status === 'won' ? 'The game was won.' : 'The game is not over.');
}

export function describeReview(game: Game, review: Review): string[] {
  const width = Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, process.stdout.columns || 80)) - 1;
  return [
    `${formatSize(game.settings.size)}, ${counted(game.moveCount, 'move')}, ` +
      `score ${formatCount(game.score)}, top tile ${game.maxTile}`,
    `Accuracy: ${review.accuracy.toFixed(1)} of 100`,
    '',
    ...chartLines(review.moves, width),
    '',
    ...countLines(review),
    '',
    ...turningPointLines(game, review),
    endingLine(game, review),
    ...dottedRows(review.board),
  ];
}
