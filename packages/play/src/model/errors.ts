import { printable } from '@kibitz/engine';

/** What went wrong, as one harmless line. */
export function messageOf(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}
