import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';

export type Shell = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';

/** The fourth pipe closes even if Kibitz gets SIGKILL, and the watcher then ends its own group. */
const WATCH_AND_RUN = '( { read -r _ <&3; kill -KILL 0; } >&- 2>&- & ); exec /bin/sh -c "$0" 3<&-';

/** Runs a command so that `killTree` can find all that it starts. */
export function startShell(command: string): Shell {
  if (IS_WINDOWS) return spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  // Detached, it leads a session and a process group of its own.
  return spawn('/bin/sh', ['-c', WATCH_AND_RUN, command], {
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
  }) as Shell;
}

export function killTree({ pid, exitCode }: Shell): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  const members = process.platform === 'linux' ? sessionAndDescendants(pid) : [];
  for (const target of [-pid, ...members]) unlessGone(() => process.kill(target, 'SIGKILL'));
}

/** Some programs, such as `timeout`, move out of the process group that they were started in. */
function sessionAndDescendants(leader: number): Set<number> {
  const pids =
    unlessGone(() => readdirSync('/proc'))
      ?.map(Number)
      .filter(Number.isInteger) ?? [];
  const processes = pids.map((pid) => {
    const stat = unlessGone(() => readFileSync(`/proc/${pid}/stat`, 'latin1')) ?? '';
    // After the program's name come its state, parent, group and session.
    const [, parent, , session] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ', 4)
      .map(Number);
    return { pid, parent, session };
  });
  const found = new Set(
    processes.filter(({ session }) => session === leader).map(({ pid }) => pid),
  );
  for (const member of found) {
    for (const { pid, parent } of processes) if (parent === member) found.add(pid);
  }
  return found;
}

function unlessGone<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
