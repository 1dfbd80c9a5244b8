import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Holds the pinned pnpm and the record of what is up to date. */
export const STATE = join(ROOT, '.bootstrap');

/**
 * npm hands its settings down to scripts. These are about the user's own command: the installs here
 * would be refused for `allow-scripts`, and go astray or do nothing for the others.
 */
const OUTER_SETTING =
  /^npm_config_(allow[_-]scripts|global|location|dry[_-]run|package[_-]lock[_-]only)$/i;

/** Windows starts a package's `.cmd` only through a shell, which would split the arguments. */
const SCRIPTS = new Map([
  ['pnpm', join(STATE, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')],
  ['turbo', join(ROOT, 'node_modules', 'turbo', 'bin', 'turbo')],
  ['biome', join(ROOT, 'node_modules', '@biomejs', 'biome', 'bin', 'biome')],
  ['depcruise', join(ROOT, 'node_modules', 'dependency-cruiser', 'bin', 'dependency-cruise.mjs')],
]);

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {import('node:child_process').ChildProcess}
 */
function start(command, args, options) {
  const script = SCRIPTS.get(command);
  if (script) return spawn(process.execPath, [script, ...args], options);
  // npm's script has no fixed place. Its arguments are the bootstrap's own, and plain words.
  if (command === 'npm') return spawn([command, ...args].join(' '), { ...options, shell: true });
  return spawn(command, args, options);
}

/**
 * Runs a command at the root, with the pinned pnpm and the workspace's tools on PATH.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {Promise<number>} its exit status
 */
export function run(command, args, stdio) {
  const tools = [STATE, ROOT].map((folder) => join(folder, 'node_modules', '.bin'));
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [...tools, process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
    npm_config_update_notifier: 'false',
  };
  const child = start(command, args, { cwd: ROOT, env, stdio });

  // A terminal sends Ctrl-C to the child as well, which may have last words to print.
  const waitForChild = () => {};
  const endChild = () => child.kill();
  process.on('SIGINT', waitForChild).on('SIGTERM', endChild);
  return new Promise((resolve) => {
    child.on('error', (error) => console.error(`Cannot run ${command}: ${error.message}`));
    child.on('close', (status, signal) => {
      process.off('SIGINT', waitForChild).off('SIGTERM', endChild);
      resolve(signal ? 128 + constants.signals[signal] : Math.abs(status ?? 1));
    });
  });
}
