import { type Assumption, ReadError } from '@kibitz/engine';
import { assumedText, refusalText } from '../catalogue/en/reading.ts';
import { messageOf } from '../model/errors.ts';
import { causeOf } from './cause.ts';
/** Why a board, a game or a link was refused, as a clause. */
export function describeRefusal(error: unknown): string {
  if (!(error instanceof ReadError)) return causeOf(error);
  const { refusal } = error;
  const detail = messageOf(error);
  // Each message takes the fields of its own kind, which the type checker cannot pair up.
  const say = refusalText[refusal.kind] as (values: object) => string;
  return say({ ...refusal, detail });
}

export function describeAssumption(assumption: Assumption): string {
  const say = assumedText[assumption.kind] as (values: object) => string;
  return say({ ...assumption, detail: assumption.text });
}
