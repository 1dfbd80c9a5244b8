import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';

const TIMEOUT_MS = 600_000;

/** What a stranger's shell holds: nothing that npm or the workspace added for this script. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|execpath|config_user_agent)|TURBO_(?!CACHE_DIR)|INIT_CWD|NODE_PATH|GIT_(DIR|INDEX|WORK))/.test(
        name,
      ),
  );
  const path = (process.env.PATH ?? '').split(delimiter);
  return {
    ...Object.fromEntries(inherited),
    PATH: path.filter((folder) => !/node_modules[\\/]\.bin$/.test(folder)).join(delimiter),
    npm_config_audit: 'false',
    npm_config_fund: 'false',
    npm_config_update_notifier: 'false',
  };
}

/** Runs a command in a folder and gives its standard output. A failure carries all its output. */
export function run(folder: string, command: readonly string[], input = ''): string {
  const [program, ...args] = command;
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    env: plainEnvironment(),
    encoding: 'utf8',
    input,
    timeout: TIMEOUT_MS,
  });
  if (status === 0) return stdout;
  throw new Error(
    `${command.join(' ')} failed: ${error?.message ?? `status ${status}`}\n${stdout}${stderr}`,
  );
}
