import { printable } from '@kibitz/engine';

const MAX_LENGTH = 40;

/** The start of what a user typed, safe to print. */
export function excerpt(text: string): string {
  return printable(text.slice(0, MAX_LENGTH)) + (text.length > MAX_LENGTH ? '…' : '');
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}
