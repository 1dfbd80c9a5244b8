import { KibitzError } from '@kibitz/engine';
import { problemText } from '../catalogue/en/game.ts';
import { messageOf } from '../model/errors.ts';
/** What went wrong, as a clause in the player's language. */
export function causeOf(error: unknown): string {
  const detail = messageOf(error);
  return error instanceof KibitzError ? problemText[error.code]({ detail }) : detail;
}
