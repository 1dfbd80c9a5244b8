import type { StepCode } from '../../game/step-code.ts';

export const CHECKSUM_LENGTH = 6;

/** Where the lines so far have left a journal. */
export interface JournalHead {
  /** The steps in force. */
  readonly cursor: number;
  /** The steps recorded, undone ones included. */
  readonly length: number;
  /** The step just before the cursor, or 0. */
  readonly lastStep: StepCode;
  readonly assisted: boolean;
  readonly playedOn: boolean;
}

export const EMPTY_HEAD: JournalHead = {
  cursor: 0,
  length: 0,
  lastStep: 0,
  assisted: false,
  playedOn: false,
};

/** FNV-1a of a line and of the head before it, so that a lost or moved line shows too. */
export function checksum(head: JournalHead, text: string): string {
  const flags = Number(head.assisted) + 2 * Number(head.playedOn);
  let hash = [head.cursor, head.length, head.lastStep, flags].reduce(absorb, 0x811c9dc5);
  for (let at = 0; at < text.length; at++) hash = absorb(hash, text.charCodeAt(at));
  return (((hash >>> 24) ^ hash) & 0xffffff).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

export function seal(head: JournalHead, text: string): string {
  // Joining makes one flat string, where a template would keep every piece of a long game alive.
  return [text, checksum(head, text)].join(' ');
}

export function unseal(head: JournalHead, line: string): string | undefined {
  const end = line.length - CHECKSUM_LENGTH - 1;
  if (line[end] !== ' ') return undefined;
  const text = line.slice(0, end);
  return line.endsWith(checksum(head, text)) ? text : undefined;
}

function absorb(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}
