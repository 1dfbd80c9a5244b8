// Only this module leads to the package's data files, and a bundler that meets it copies them all.
import { engineWith } from './engine.ts';
import type { Engine, EngineOptions } from './engine-api.ts';
import { PACKAGED } from './packaged.generated.ts';

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return engineWith(options, (name) => {
    try {
      return PACKAGED[name]().href;
    } catch {
      // Some bundles have no `import.meta`.
      return undefined;
    }
  });
}
