import { styleText } from 'node:util';
import type { Grade } from '@kibitz/engine';

const COLOURS: Readonly<Partial<Record<Grade, 'cyan' | 'yellow' | 'red'>>> = {
  inaccuracy: 'cyan',
  mistake: 'yellow',
  blunder: 'red',
};

/** Colours text by a grade. Node leaves it plain for a pipe, `NO_COLOR` or `TERM=dumb`. */
export function paintGrade(grade: Grade, text: string): string {
  const colour = COLOURS[grade];
  return colour ? styleText(colour, text, { stream: process.stdout }) : text;
}
