import type { EngineOptions } from '@kibitz/engine';

export type Backend = EngineOptions['backend'];

/** The build copies the weights beside the bundle, so that the command's package stands alone. */
export function engineOptions(backend: Backend): EngineOptions {
  return { backend, weights: new URL('./weights.bin', import.meta.url) };
}
