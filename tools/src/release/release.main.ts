// Packs both packages from a fresh copy of the repository, and proves them as a stranger would use
// them. It publishes only when given --publish.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { program } from 'commander';
import { installedProgram, newProject } from './consumer.ts';
import {
  COMMAND,
  checkContents,
  copyRepository,
  dropPrivateTypes,
  ENGINE,
  type Published,
  pack,
  versionOf,
} from './pack.ts';
import { proveBundles, proveDataExports } from './prove-bundles.ts';
import { proveCommand } from './prove-command.ts';
import { proveInNode, proveInVite, proveTypes } from './prove-engine.ts';
import { proveSlim } from './prove-slim.ts';
import { nameRepository, repositoryOf } from './repository.ts';
import { run } from './shell.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TOOLS = join(ROOT, 'tools');
const TARBALLS = join(ROOT, '.release');
const REPOSITORY = repositoryOf(ROOT);

async function step<Result>(title: string, work: () => Result | Promise<Result>): Promise<Result> {
  const start = performance.now();
  process.stdout.write(`${title} … `);
  const result = await work();
  console.log(`ok (${((performance.now() - start) / 1000).toFixed(1)} s)`);
  return result;
}

/** The version of a tool that the workspace itself uses, as npm takes it. */
function pinned(folder: string, name: string): string {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
  return `${name}@${devDependencies[name]}`;
}

function inspect(tarball: string, published: Published): void {
  checkContents(tarball, published, REPOSITORY);
  run(TOOLS, [installedProgram(TOOLS, 'publint'), 'run', '--strict', tarball]);
  const flags = ['--profile=esm-only', '--no-definitely-typed'];
  run(TOOLS, [installedProgram(TOOLS, 'attw'), tarball, ...flags]);
}

async function checkEngine(tarball: string, scratch: string): Promise<void> {
  await step('engine: contents, publint, are-the-types-wrong', () => inspect(tarball, ENGINE));
  const packages = [
    tarball,
    pinned('apps/web', 'vite'),
    pinned('.', 'typescript'),
    pinned('tools', 'esbuild'),
  ];
  const project = await step('engine: installs', () =>
    newProject(join(scratch, 'engine'), packages),
  );
  cpSync(join(TOOLS, 'consumers'), project, { recursive: true });
  await step('engine: in Node', () => proveInNode(project, 'node-main.js'));
  await step('engine: in a Node worker', () => proveInNode(project, 'node-worker.js'));
  await step('engine: under strict TypeScript', () => proveTypes(project));
  await step("engine: in Chromium, from Vite's dev server", () => proveInVite(project, 'dev'));
  await step("engine: in Chromium, from Vite's build", () => proveInVite(project, 'preview'));
  await step('engine: the slim entry ships only what it names', () => proveSlim(project));
  await step('engine: every data file, by its name', () => proveDataExports(project));
  await step('engine: bundled by esbuild as ESM, CJS and IIFE', () => proveBundles(project));
}

function proveInstalled(folder: string, ...source: string[]): void {
  const project = newProject(folder, source);
  proveCommand(project, [installedProgram(project, 'kibitz')]);
}

async function checkCommand(tarball: string, scratch: string): Promise<void> {
  await step('command: contents, publint, are-the-types-wrong', () => inspect(tarball, COMMAND));
  await step('command: from its tarball alone', () =>
    proveInstalled(join(scratch, 'command'), tarball),
  );
}

async function makeTarballs(scratch: string): Promise<string[]> {
  const copy = join(scratch, 'repository');
  await step('npm start, in a fresh copy', () => {
    copyRepository(ROOT, copy);
    assert.match(run(copy, ['npm', 'start', '--', '--size=5'], 'x'), /1\. Your move:/);
  });
  await step('npm start again, with nothing to install or build', () => {
    const output = run(copy, ['sh', '-c', 'npm start --silent -- --version 2>&1']);
    assert.equal(output.trim(), versionOf(copy, COMMAND.folder));
  });
  rmSync(TARBALLS, { recursive: true, force: true });
  const [engine, command] = await step('pack', () => {
    dropPrivateTypes(copy);
    for (const { folder } of [ENGINE, COMMAND]) {
      if (REPOSITORY) nameRepository(copy, folder, REPOSITORY);
    }
    return [ENGINE, COMMAND].map((part) => pack(copy, part, TARBALLS));
  });
  await checkEngine(engine, scratch);
  await checkCommand(command, scratch);
  await step('command: from npm install git+file://…', () =>
    // From version 12, npm fetches from git only when told to.
    proveInstalled(join(scratch, 'git'), '--allow-git=root', `git+${pathToFileURL(copy)}`),
  );
  return [engine, command];
}

async function release(): Promise<void> {
  const flags = program
    .name('npm run release --')
    .option('--publish', 'publish both packages to npm')
    .parse()
    .opts<{ publish?: true }>();
  const versions = new Set(
    ['.', ENGINE.folder, COMMAND.folder].map((part) => versionOf(ROOT, part)),
  );
  assert(
    versions.size === 1,
    `The packages must share one version, not ${[...versions].join(', ')}.`,
  );
  if (flags.publish) {
    assert(REPOSITORY, 'The packages name their repository, so give git a hosted remote, origin.');
    // What is published is built afresh.
    delete process.env.TURBO_CACHE_DIR;
    assert(
      run(ROOT, ['git', 'status', '--porcelain']) === '',
      'Commit everything before publishing.',
    );
  }

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'kibitz-release-')));
  const tarballs = await makeTarballs(scratch).finally(() =>
    rmSync(scratch, { recursive: true, force: true }),
  );
  for (const tarball of tarballs) {
    const size = (statSync(tarball).size / 1e6).toFixed(1);
    console.log(
      `${flags.publish ? 'Publishing' : 'Dry run: would publish'} .release/${basename(tarball)} (${size} MB)`,
    );
    if (flags.publish)
      execFileSync('npm', ['publish', tarball, '--access=public'], { stdio: 'inherit' });
  }
}

await release().catch((error: Error) => {
  console.error(`\nThe release failed. ${error.message}`);
  process.exitCode = 1;
});
