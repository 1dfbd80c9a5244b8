import { KibitzError } from '../board/errors.ts';
import type { Core } from './core.ts';

export const BACKENDS = ['auto', 'wasm', 'ts'] as const;

/** Each is imported when it is chosen, so that a page loads only the one that it runs. */
export async function selectCore(backend: (typeof BACKENDS)[number]): Promise<Core> {
  if (backend !== 'ts') {
    try {
      return await (await import('./wasm.ts')).createWasmCore();
    } catch (cause) {
      if (backend === 'wasm') {
        const message = `the wasm backend needs WebAssembly with SIMD, which failed here: ${cause}`;
        throw new KibitzError('wasm-unavailable', message, { cause });
      }
    }
  }
  return (await import('./ts/index.ts')).tsCore;
}
