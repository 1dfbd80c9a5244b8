import { KibitzError } from '../board/errors.ts';

/** The error for a save that is in a known format, and breaks it. */
export function damaged(cause: string): KibitzError {
  return new KibitzError('unreadable', `the save is damaged: ${cause}`);
}
