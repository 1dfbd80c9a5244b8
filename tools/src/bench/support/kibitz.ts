import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The built command, as found from the bundle in `dist/bench`. */
export const KIBITZ = fileURLToPath(new URL('../../../apps/cli/dist/kibitz.js', import.meta.url));
export const PYTHON = process.env.KIBITZ_PYTHON ?? 'python3';

const PRINT_USAGE = `
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** A flag for Node, with which a process ends its standard error with what `usageIn` reads. */
export const REPORT_USAGE = `--import=data:text/javascript,${encodeURIComponent(PRINT_USAGE)}`;

export function usageIn(stderr: string): { cpuMs: number; peakMegabytes: number } {
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
  return {
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    peakMegabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

export function runNode(
  args: readonly string[],
  options: SpawnSyncOptions = {},
): { ms: number; status: number | null; stdout: string; stderr: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { ms: performance.now() - start, status, stdout: String(stdout), stderr: String(stderr) };
}

/** Runs a script of a workspace package, and takes on its exit status. */
export function runScript(owner: string, script: string, args: readonly string[] = []): void {
  const { status } = spawnSync('pnpm', ['--silent', `--filter=${owner}`, 'run', script, ...args], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
