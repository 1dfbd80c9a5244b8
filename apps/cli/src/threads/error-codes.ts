import { type ErrorCode, KibitzError } from '@kibitz/engine';
import { type TransferHandler, transferHandlers } from 'comlink';

interface SentError {
  readonly message: string;
  readonly code: ErrorCode | undefined;
}

/** Comlink drops an error's `code`, which decides the exit status. Both threads must call this. */
export function keepErrorCodes(): void {
  const { canHandle } = transferHandlers.get('throw') as TransferHandler<{ value: Error }, never>;
  const handler: TransferHandler<{ value: Error }, SentError> = {
    canHandle,
    serialize: ({ value }) => [
      { message: value.message, code: value instanceof KibitzError ? value.code : undefined },
      [],
    ],
    deserialize({ message, code }): never {
      throw code ? new KibitzError(code, message) : new Error(message);
    },
  };
  transferHandlers.set('throw', handler);
}
