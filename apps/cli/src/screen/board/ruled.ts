import type { Scale } from './geometry.ts';
import { type BoardPicture, cellsOf } from './picture.ts';

/** Tiles between box lines, for a screen without colour. */
export function ruledBoard(picture: BoardPicture, { pitch, cellWidth, gap }: Scale): string[] {
  const width = cellWidth + gap - 1;
  const rows = cellsOf(picture, width, pitch === 1 ? '·' : ' ');
  const across = (texts: readonly string[]): string => `│${texts.join('│')}│`;
  const rule = ([left, cross, right]: string): string =>
    left + rows[0].map(() => '─'.repeat(width)).join(cross) + right;
  const labels = rows.map((row) => across(row.map(({ text }) => text)));
  if (pitch === 1) return [rule('┌┬┐'), ...labels, rule('└┴┘')];

  const blank = across(rows[0].map(() => ' '.repeat(width)));
  const above = Math.floor((pitch - 2) / 2);
  const lines = labels.flatMap((label, y) => [
    rule(y === 0 ? '┌┬┐' : '├┼┤'),
    ...Array.from({ length: pitch - 1 }, (_, line) => (line === above ? label : blank)),
  ]);
  return [...lines, rule('└┴┘')];
}
