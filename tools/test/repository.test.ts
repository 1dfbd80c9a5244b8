import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { repositoryOf } from '../src/release/repository.ts';

const PUBLIC = 'git+https://example.org/ada/kibitz.git';

test.each([
  ['https://example.org/ada/kibitz', PUBLIC],
  ['https://ada:secret@example.org/ada/kibitz.git/', PUBLIC],
  ['git@example.org:ada/kibitz.git', PUBLIC],
  ['ssh://git@example.org:2222/ada/kibitz.git', PUBLIC],
  ['../kibitz', undefined],
  ['file:///srv/kibitz.git', undefined],
  [undefined, undefined],
])('the remote %s is published as %s', (remote, published) => {
  const cwd = mkdtempSync(join(tmpdir(), 'kibitz-remote-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  execFileSync('git', ['init', '--quiet'], { cwd });
  if (remote) execFileSync('git', ['remote', 'add', 'origin', remote], { cwd });
  expect(repositoryOf(cwd)).toBe(published);
});
