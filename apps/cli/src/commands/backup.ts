import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine, printable } from '@kibitz/engine';
import {
  type Backup,
  backupFileName,
  checkBackupSize,
  describeRestored,
  readBackup,
  restoreBackup,
  writeBackup,
} from '@kibitz/play';
import { causeOf, UsageError, warn } from '../io/failure.ts';
import { print } from '../io/output.ts';
import { createFileStore } from '../store/file-store.ts';
import { kibitzHome } from '../store/home.ts';

export async function backup(target = '.'): Promise<void> {
  const home = kibitzHome();
  const { text, problems } = await writeBackup(createFileStore(home));
  let file = target;
  try {
    const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder) file = join(target, backupFileName(Date.now()));
    // An earlier backup may hold games that this one does not.
    writeFileSync(file, text, { flag: 'wx' });
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
  }
  await print(printable(`Backed up ${home} as ${file}`));
  for (const problem of problems) warn(`left out: ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}

export async function restore(file: string): Promise<void> {
  const texts = openBackup(file);
  const restored = await restoreBackup(await createEngine(), createFileStore(kibitzHome()), texts);
  await print(describeRestored(restored));
}

function openBackup(file: string): Backup {
  try {
    checkBackupSize(statSync(file).size);
    return readBackup(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new UsageError(`cannot restore ${file}: ${causeOf(error)}`);
  }
}
