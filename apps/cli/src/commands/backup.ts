import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeText, printable } from '@kibitz/engine';
import {
  type Backup,
  backupFileName,
  checkBackupSize,
  describeRestored,
  MAX_BACKUP_BYTES,
  readBackup,
  restoreBackup,
  writeBackup,
} from '@kibitz/play';
import { causeOf, UsageError, warn } from '../io/failure.ts';
import { readBounded } from '../io/input.ts';
import { print } from '../io/output.ts';
import { kibitzHome } from '../store/home.ts';
import { rename } from '../store/rename.ts';
import { withSaving } from '../store/with-saving.ts';

export function backup(target = '.'): Promise<void> {
  return withSaving(async (saving) => {
    const { text, contents, problems, damaged } = await writeBackup(saving);
    let file = target;
    try {
      const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
      if (isFolder) file = join(target, backupFileName(Date.now()));
      writeNewFile(file, text);
    } catch (error) {
      throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
    }
    await print(printable(`Backed up ${contents} from ${kibitzHome()} as ${file}`));
    for (const problem of problems) saving.records.events.unreachable(problem);
    for (const name of damaged) {
      warn(
        `${join(kibitzHome(), name)} is damaged, so this backup cannot restore all of it. Keep your earlier backups: restoring one may mend it.`,
      );
      process.exitCode = 1;
    }
  });
}

/** The file has its name only once it is whole. */
function writeNewFile(file: string, text: string): void {
  // An earlier backup may hold games that this one does not.
  if (existsSync(file)) throw new Error('file already exists');
  const [folder, prefix] = [dirname(file), `.${basename(file)}.draft-`];
  const draft = join(folder, prefix + process.pid);
  try {
    writeFileSync(draft, text, { flush: true });
    rename(draft, file);
  } finally {
    // A run that was killed may have left a draft too.
    const drafts = readdirSync(folder).filter((name) => name.startsWith(prefix));
    for (const name of drafts) rmSync(join(folder, name), { force: true });
  }
}

export async function restore(file: string): Promise<void> {
  const texts = await openBackup(file);
  await withSaving(async (saving) => {
    const restored = await restoreBackup(saving, texts).catch((error) => {
      throw new Error(`cannot restore ${file}: ${causeOf(error)}`, { cause: error });
    });
    await print(describeRestored(restored));
  });
}

async function openBackup(file: string): Promise<Backup> {
  try {
    const chunks = await readBounded(file, MAX_BACKUP_BYTES);
    checkBackupSize(chunks.reduce((sum, { length }) => sum + length, 0));
    return readBackup(decodeText(Buffer.concat(chunks)));
  } catch (error) {
    throw new UsageError(`cannot restore ${file}: ${causeOf(error)}`);
  }
}
