import { createEngine } from '@kibitz/engine';
import { createSaving, type Saving, systemClock } from '@kibitz/play';
import { warn } from '../io/failure.ts';
import { createFileStore } from './file-store.ts';
import { kibitzHome } from './home.ts';

/** Lends a command the stored games, and tells of each trouble with them once. */
export async function withSaving(use: (saving: Saving) => Promise<void>): Promise<void> {
  const told = new Set<string>();
  function tell(text: string): void {
    if (!told.has(text)) warn(text);
    told.add(text);
  }
  const saving = createSaving(
    { engine: await createEngine(), store: createFileStore(kibitzHome()), clock: systemClock },
    {
      unreadable: tell,
      unreachable(problem) {
        tell(`left out: ${problem}`);
        process.exitCode = 1;
      },
    },
  );
  await use(saving).finally(() => saving.queue.close());
}
