import type { Key } from '../terminal/keys.ts';

const LONGEST_ANSWER = 32;

/** A line being typed, after one more key. */
export function typeInto(line: string, key: Key): string {
  if (key === 'backspace') return line.slice(0, -1);
  if (key === 'ctrl-u') return '';
  const char = key === 'space' ? ' ' : key;
  const fits = /^[ -~]$/.test(char) && line.length < LONGEST_ANSWER;
  return fits ? (line + char).trimStart() : line;
}

/** The line after a paste of a number or two. Any other paste is no answer to a prompt. */
export function pasteInto(line: string, text: string): string | undefined {
  const typed = text.trim();
  return /^\d+( \d+)?$/.test(typed) ? (line + typed).slice(0, LONGEST_ANSWER) : undefined;
}

export function wordsOf(line: string): string[] {
  return line.split(' ').filter(Boolean);
}

export function promptText(question: string, line: string): string {
  return `${question} ${line}▏`;
}
