export type ErrorCode =
  /** An option or argument is of the wrong kind or out of range. */
  | 'invalid-argument'
  /** A board has a bad shape or a bad tile. */
  | 'invalid-board'
  /** A move or a new tile is impossible in its position. */
  | 'illegal-move'
  /** Text is in no known format, or breaks its format. */
  | 'unreadable'
  /** Text can be read in two ways. */
  | 'ambiguous'
  /** A save was written by a later release. */
  | 'newer-version'
  /** A format cannot hold the board or game. */
  | 'unrepresentable'
  | 'limit-exceeded'
  | 'wasm-unavailable'
  /** The learned evaluator's data is missing or damaged. */
  | 'weights-unavailable';

export class KibitzError extends Error {
  override readonly name = 'KibitzError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
