import { getSystemErrorMap } from 'node:util';
import { type ErrorCode, KibitzError, printable } from '@kibitz/engine';

const MAX_MESSAGE_LENGTH = 600;

/** The engine's errors that are no fault of the arguments or the input. */
const ENVIRONMENT_CODES: readonly ErrorCode[] = ['wasm-unavailable', 'weights-unavailable'];

/** Bad arguments or input. */
export class UsageError extends Error {}

/** Writes one line to standard error, with nothing in it that a terminal would act on. */
export function warn(message: string): void {
  const line = printable(
    message
      .slice(0, MAX_MESSAGE_LENGTH)
      .replace(/\s*\n\s*/g, ' ')
      .trim(),
  );
  process.stderr.write(`kibitz: ${line}${message.length > MAX_MESSAGE_LENGTH ? '…' : ''}\n`);
}

/** The system's own words for a failed call, without the call and the path. */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

function isBadInput(error: unknown): boolean {
  if (error instanceof KibitzError) return !ENVIRONMENT_CODES.includes(error.code);
  return error instanceof UsageError;
}

/** Whether the other end of a pipe has gone. Windows may call that `EOF`. */
export function isClosedPipe(error: unknown): boolean {
  const { code } = Object(error);
  return code === 'EPIPE' || code === 'EOF';
}

export function exitWith(error: unknown): never {
  // The reader has all that it wants, as in `kibitz selfplay | head -1`.
  if (isClosedPipe(error)) process.exit(0);
  warn(error instanceof Error ? error.message : String(error));
  process.exit(isBadInput(error) ? 2 : 1);
}
