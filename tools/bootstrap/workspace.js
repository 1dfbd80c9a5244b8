import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { fingerprint, listFiles } from './fingerprint.js';
import { checkNodeVersion } from './node-version.js';
import { ROOT, run, STATE } from './shell.js';

const MANIFESTS = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml'];
const { engines, packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const OUTPUT = /[\\/]dist[\\/]|\.generated\./;

/**
 * Standard input and output are kept for the command that the user asked for.
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function runOrExit(command, args) {
  const status = await run(command, args, ['ignore', 2, 2]);
  if (status === 0) return;
  console.error(`\`${command} ${args[0]}\` failed with status ${status}.`);
  process.exit(status);
}

/**
 * Does a step, unless its inputs and outputs are as the last success left them.
 * @param {string} name
 * @param {{ inputs: () => string[], outputs: () => string[] }} files
 * @param {() => Promise<void>} step
 * @returns {Promise<void>}
 */
async function unlessCurrent(name, { inputs, outputs }, step) {
  const stamp = join(STATE, `${encodeURIComponent(name)}.stamp`);
  const before = fingerprint(inputs());
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === before + fingerprint(outputs())) return;
  mkdirSync(STATE, { recursive: true });
  await step();
  writeFileSync(stamp, before + fingerprint(outputs()));
}

/** @returns {Promise<void>} */
async function installPnpm() {
  const outputs = () => [join(STATE, 'node_modules', 'pnpm', 'package.json')];
  await unlessCurrent(packageManager, { inputs: () => [], outputs }, async () => {
    console.error(`Installing ${packageManager} in ${basename(STATE)}/ …`);
    const quietly = ['--no-save', '--no-audit', '--no-fund', '--loglevel=error'];
    await runOrExit('npm', ['install', '--prefix', basename(STATE), ...quietly, packageManager]);
  });
}

/**
 * Installs the pinned pnpm, then the workspace's dependencies from the lockfile.
 * @returns {Promise<void>}
 */
export async function install() {
  checkNodeVersion(engines.node);
  await installPnpm();
  const inputs = () => listFiles(ROOT).filter((path) => MANIFESTS.includes(basename(path)));
  const outputs = () => [join(ROOT, 'node_modules', '.modules.yaml')];
  await unlessCurrent('install', { inputs, outputs }, () =>
    runOrExit('pnpm', [
      'install',
      '--frozen-lockfile',
      // No dependency needs its scripts, and the root's `prepare` would lead back here.
      '--ignore-scripts',
      // `npm start --silent` would hide the cause of a failure too.
      '--loglevel=info',
      // NODE_ENV=production would leave out the compilers.
      '--prod=false',
      // npm may have made a node_modules of its own, which pnpm has to replace.
      '--config.confirm-modules-purge=false',
    ]),
  );
}

/**
 * Builds a package and those that it depends on, or else every package.
 * @param {string} [name]
 * @returns {Promise<void>}
 */
export async function build(name) {
  const filter = name ? [`--filter=${name}`] : [];
  /** @type {(path: string) => boolean} */
  const isOutput = (path) => OUTPUT.test(relative(ROOT, path));
  const inputs = () => listFiles(ROOT).filter((path) => !isOutput(path));
  const outputs = () => listFiles(ROOT).filter(isOutput);
  await unlessCurrent(`build-${name ?? 'all'}`, { inputs, outputs }, () =>
    runOrExit('turbo', ['run', 'build', ...filter, '--output-logs=errors-only']),
  );
}
