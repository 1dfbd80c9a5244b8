import { styleText } from 'node:util';
import { type Grade, isMarkedDown } from '@kibitz/engine';

export const GRADE_COLOURS: Readonly<Record<Grade, 'green' | 'cyan' | 'yellow' | 'red'>> = {
  best: 'green',
  good: 'green',
  inaccuracy: 'cyan',
  mistake: 'yellow',
  blunder: 'red',
};

/** Colours what is marked down. Node leaves it plain for a pipe, `NO_COLOR` or `TERM=dumb`. */
export function paintGrade(grade: Grade | undefined, text: string): string {
  if (!grade || !isMarkedDown(grade)) return text;
  return styleText(GRADE_COLOURS[grade], text, { stream: process.stdout });
}
