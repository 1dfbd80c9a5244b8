import { type ErrorCode, KibitzError } from '../board/errors.ts';
import type { Board } from '../board/types.ts';

/** Why input was refused, for an app that says so in its own words. Rows and columns count from 1. */
export type Refusal =
  | {
      readonly kind: 'bad-cell';
      readonly row: number;
      readonly column: number;
      readonly cell: string;
    }
  | {
      readonly kind: 'ragged-row';
      readonly row: number;
      readonly cells: number;
      readonly expected: number;
    }
  /** `boards` is empty where one of the readings is no whole board. */
  | { readonly kind: 'two-readings'; readonly boards: readonly Board[] }
  | {
      readonly kind: 'foreign-file';
      readonly file:
        | 'image'
        | 'video'
        | 'document'
        | 'web-page'
        | 'archive'
        | 'backup'
        | 'utf-16'
        | 'replay'
        | 'binary';
    }
  | { readonly kind: 'several-boards' | 'game-log' | 'no-board' | 'damaged' };

/** A refusal of input for one of the common causes. */
export class ReadError extends KibitzError {
  readonly refusal: Refusal;

  constructor(code: ErrorCode, message: string, refusal: Refusal, options?: ErrorOptions) {
    super(code, message, options);
    this.refusal = refusal;
  }
}

/** The error for a save that is in a known format, and breaks it. */
export function damaged(cause: string): ReadError {
  return new ReadError('unreadable', `the save is damaged: ${cause}`, { kind: 'damaged' });
}
