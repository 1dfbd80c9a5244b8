import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { installedProgram } from './consumer.ts';
import { run } from './shell.ts';

export interface Published {
  readonly folder: string;
  /** Each pattern matches some file of the tarball, and each file matches some pattern. */
  readonly contents: readonly RegExp[];
}

const ESSENTIALS = [/^package\.json$/, /^README\.md$/, /^LICENSE$/];

export const DATA_FILES: readonly string[] = readdirSync(
  new URL('data', import.meta.resolve('@kibitz/engine/package.json')),
);

function dataIn(folder: string): RegExp[] {
  return DATA_FILES.map((name) => new RegExp(`^${folder}/${name.replaceAll('.', '\\.')}$`));
}

export const ENGINE: Published = {
  folder: 'packages/engine',
  contents: [...ESSENTIALS, /^dist\/.+\.js$/, /^dist\/.+\.d\.ts$/, ...dataIn('data')],
};

export const COMMAND: Published = {
  folder: 'apps/cli',
  contents: [
    ...ESSENTIALS,
    /^dist\/[\w-]+\.js$/,
    ...dataIn('dist'),
    /^dist\/third-party-notices\.txt$/,
  ],
};

export function versionOf(checkout: string, folder: string): string {
  return JSON.parse(readFileSync(join(checkout, folder, 'package.json'), 'utf8')).version;
}

/**
 * Commits the files that git does not ignore to a new repository at `copy`, so that nothing stale
 * can reach a tarball, and a dry run covers work that is not yet committed.
 */
export function copyRepository(root: string, copy: string): void {
  const author = ['-c', 'user.name=Kibitz', '-c', 'user.email=', '-c', 'commit.gpgsign=false'];
  const git = ['git', ...author, `--git-dir=${join(copy, '.git')}`];
  run(root, ['git', 'init', '--quiet', copy]);
  run(root, [...git, `--work-tree=${root}`, 'add', '--all']);
  run(copy, [...git, 'commit', '--quiet', '--no-verify', '--message=Release candidate']);
  run(copy, [...git, 'checkout', '--quiet', '--', '.']);
}

/** Deletes the engine's declarations that its public ones do not lead to. */
export function dropPrivateTypes(checkout: string): void {
  const dist = join(checkout, ENGINE.folder, 'dist');
  const tsc = [installedProgram(checkout, 'tsc'), '--ignoreConfig', '--module', 'nodenext'];
  const listing = run(dist, [...tsc, '--listFilesOnly', 'index.d.ts']);
  const needed = listing.split('\n').map((path) => resolve(dist, path));
  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.d.ts') && !needed.includes(join(dist, file))) rmSync(join(dist, file));
  }
}

/** Packs with pnpm, which adds the licence and replaces `workspace:*`. Gives the tarball's path. */
export function pack(checkout: string, { folder }: Published, destination: string): string {
  const pnpm = ['node', 'tools/bootstrap/run.js', 'pnpm', `--dir=${folder}`];
  return JSON.parse(run(checkout, [...pnpm, 'pack', '--json', `--pack-destination=${destination}`]))
    .filename;
}

export function checkContents(
  tarball: string,
  { contents }: Published,
  repository: string | undefined,
): void {
  const files = run('.', ['tar', '-tzf', tarball])
    .trim()
    .split('\n')
    .map((path) => path.replace(/^package\//, ''));
  const stray = files.filter((file) => !contents.some((pattern) => pattern.test(file)));
  const missing = contents.filter((pattern) => !files.some((file) => pattern.test(file)));
  assert.deepEqual({ stray, missing }, { stray: [], missing: [] });

  const manifest = JSON.parse(run('.', ['tar', '-xzOf', tarball, 'package/package.json']));
  assert.equal(manifest.dependencies, undefined, `${manifest.name} must have no dependencies`);
  assert.equal(manifest.repository?.url, repository);
}
