import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plainEnvironment } from './shell.ts';

/** `https://user@host/path`, `ssh://git@host:22/path` or `git@host:path`, but no folder. */
const HOSTED = /^(?:(?:https?|ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/|[^/@]+@([^/:]+):)(.+)$/;

/** The public address of a checkout's `origin`, without any name or token. Undefined if none. */
export function repositoryOf(checkout: string): string | undefined {
  const { stdout } = spawnSync('git', ['config', '--get', 'remote.origin.url'], {
    cwd: checkout,
    env: plainEnvironment(),
    encoding: 'utf8',
  });
  const [, urlHost, host = urlHost, path] = HOSTED.exec(stdout.trim()) ?? [];
  return path && `git+https://${host}/${path.replace(/(?:\.git)?\/?$/, '.git')}`;
}

export function nameRepository(checkout: string, directory: string, url: string): void {
  const file = join(checkout, directory, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.repository = { type: 'git', url, directory };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
