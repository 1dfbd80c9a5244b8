import { renameSync } from 'node:fs';

/** What Windows answers while a virus scanner or an indexer has the file open. */
const HELD: readonly unknown[] = ['EPERM', 'EACCES', 'EBUSY'];
/** Milliseconds. Play waits too, so a longer hold is left to saving's own retries. */
const PAUSES = [5, 10, 20, 40, 80, 160];

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function rename(from: string, to: string): void {
  for (const wait of [...PAUSES, undefined]) {
    try {
      renameSync(from, to);
      return;
    } catch (cause) {
      const { code } = cause as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !HELD.includes(code)) throw cause;
      if (!wait) throw new Error(`${to} is held by another program, or read-only`, { cause });
      pause(wait);
    }
  }
}
