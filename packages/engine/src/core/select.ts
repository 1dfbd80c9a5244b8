import { KibitzError } from '../board/errors.ts';
import type { Core } from './core.ts';
import { createWasmCore } from './wasm.ts';

export const BACKENDS = ['auto', 'wasm', 'ts'] as const;

export async function selectCore(backend: (typeof BACKENDS)[number]): Promise<Core> {
  if (backend !== 'ts') {
    try {
      return await createWasmCore();
    } catch (cause) {
      if (backend === 'wasm') {
        const message = `the wasm backend needs WebAssembly with SIMD, which failed here: ${cause}`;
        throw new KibitzError('wasm-unavailable', message, { cause });
      }
    }
  }
  return (await import('./ts/index.ts')).tsCore;
}
