import type { EngineOptions } from '@kibitz/engine';

export type Backend = EngineOptions['backend'];

/** The build copies the data files beside the bundle, so that the command's package stands alone. */
export function engineOptions(backend: Backend): EngineOptions {
  return { backend, data: new URL('.', import.meta.url) };
}
