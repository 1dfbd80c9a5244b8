import { formatCount } from '@kibitz/play';

/** `1 game`, `1,000 games`. */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
