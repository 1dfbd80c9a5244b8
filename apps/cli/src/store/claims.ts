import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** No write takes this long. An older claim is left from a process whose id has been reused. */
const LONGEST_WRITE = 60_000;

/**
 * Runs `write` while a file named `TARGET.PID` in `folder` tells other processes so. That file is
 * also where `write` may draft. Each writer claims first and looks second, so of two at once at
 * least one sees the other: it is then `contested`. Unlike a lock, a claim needs no taking over
 * after a kill, which is where locks go wrong.
 */
export function withClaim<Result>(
  folder: string,
  target: string,
  write: (draft: string, contested: boolean) => Result,
): Result {
  const own = `${basename(target)}.${process.pid}`;
  const draft = join(folder, own);
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, '');
  try {
    const others = readdirSync(folder).filter((name) => name !== own && isLive(folder, name));
    return write(
      draft,
      others.some((name) => name.startsWith(`${basename(target)}.`)),
    );
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Clears away a claim whose process has gone. */
function isLive(folder: string, name: string): boolean {
  const pid = Number(/\.(\d+)$/.exec(name)?.[1]);
  const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
  if (!pid || made === undefined) return false;
  if (isRunning(pid) && Date.now() - made < LONGEST_WRITE) return true;
  rmSync(join(folder, name), { force: true, recursive: true });
  return false;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
