// A backup holds the store's texts by name and knows nothing of them, so that it carries kinds
// of stored things that are yet to be made.
import { KibitzError } from '@kibitz/engine';
import * as v from 'valibot';
import { messageOf } from '../model/errors.ts';
import { WORKING_FOLDER } from '../practice/names.ts';
import { type Format, readRecord } from '../store/format.ts';
import { isDerived } from '../store/names.ts';
import type { Store } from '../store/store.ts';
import { quote } from '../words/quote.ts';

/** Well under the longest string that a browser can hold. */
const MAX_BACKUP_BYTES = 256 * 2 ** 20;

const KIND = 'kibitz backup';
const SIGNATURE = new RegExp(`"kind"\\s*:\\s*"${KIND}"`);
/** Plain folders and a file with an extension: no name can lead out of the store, or block it. */
const STORED_NAME = /^([\w-]+\/)*[^./][^/]*\.\w+$/;
const UNFIT_FOR_A_FILE = /[\\:*?"<>|\p{Cc}]/gu;

export type Backup = ReadonlyMap<string, string>;

const BACKUP: Format<{ readonly texts: Readonly<Record<string, string>> }> = {
  title: 'The backup',
  versions: [v.object({ texts: v.record(v.string(), v.string()) })],
};

/** Whether a text says that it is a backup. As written, it does so in its first line of fields. */
export function isBackup(text: string): boolean {
  return SIGNATURE.test(text);
}

export function backupFileName(now: number): string {
  return `kibitz-backup-${new Date(now).toISOString().slice(0, 10)}.json`;
}

/** All that is stored, with `unsaved` texts in place of stored ones, and what could not be read. */
export async function writeBackup(
  store: Store,
  unsaved: Backup = new Map(),
): Promise<{ readonly text: string; readonly problems: readonly string[] }> {
  const texts = new Map<string, string>();
  const problems: string[] = [];
  async function orProblem<Result>(read: () => Result): Promise<Awaited<Result> | undefined> {
    try {
      return await read();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  }
  for (const name of (await orProblem(() => store.list())) ?? []) {
    if (isDerived(name) || name.startsWith(`${WORKING_FOLDER}/`)) continue;
    const stored = STORED_NAME.test(name) ? await orProblem(() => store.read(name)) : undefined;
    if (stored && !isBackup(stored.text)) texts.set(name, stored.text);
  }
  const all = Object.fromEntries([...texts, ...unsaved]);
  const json = JSON.stringify({ kind: KIND, version: BACKUP.versions.length, texts: all }, null, 1);
  const text = `${json.replace(/[\u0080-\uffff]/g, escaped)}\n`;
  checkBackupSize(text.length);
  return { text, problems };
}

/** In ASCII, a backup reads the same whichever encoding an editor or a mail program assumes. */
function escaped(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function checkBackupSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  const limit = MAX_BACKUP_BYTES / 2 ** 20;
  throw new KibitzError('limit-exceeded', `a backup can hold at most ${limit} MiB`);
}

/** Throws an error that says why the text is no backup. */
export function readBackup(text: string): Backup {
  try {
    if (!isBackup(text)) throw new Error('it is not a Kibitz backup');
    return new Map(
      Object.entries(readRecord(BACKUP, text).texts).map(([name, stored]) => {
        if (!STORED_NAME.test(name)) throw new Error(`nothing can be stored as ${quote(name)}`);
        return [name.replace(UNFIT_FOR_A_FILE, '_'), stored];
      }),
    );
  } catch (cause) {
    throw new KibitzError('unreadable', messageOf(cause), { cause });
  }
}
