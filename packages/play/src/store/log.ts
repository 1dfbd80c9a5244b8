// A log is a text of versioned records, one a line, that is only ever added to. Two windows can
// therefore write to it at once, and two copies of it merge, without losing a line.
import { type Format, readRecord, writeRecord } from './format.ts';
import type { GuardedStore } from './records.ts';
import type { Store } from './store.ts';

export const isLogName = (name: string): boolean => name.endsWith('.jsonl');

function linesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/** Throws an error that says what is wrong with the text. */
function parseLog<Entry>(format: Format<Entry>, text: string): Entry[] {
  const lines = linesOf(text);
  if (lines.length === 0) throw new Error('the file is empty');
  return lines.map((line) => readRecord(format, line));
}

/** A damaged log is set aside, and has no entries. Throws where the store does. */
export async function readLog<Entry>(
  records: GuardedStore,
  name: string,
  format: Format<Entry>,
): Promise<Entry[]> {
  return (await records.read(name, format.title, (text) => parseLog(format, text))) ?? [];
}

/** Adds those lines of `text` that the log lacks. */
export async function addLines(store: Store, name: string, text: string): Promise<void> {
  for (;;) {
    const { text: stored = '', stamp = 0 } = (await store.read(name)) ?? {};
    const known = new Set(linesOf(stored));
    const added = linesOf(text).filter((line) => !known.has(line));
    if (added.length === 0) return;
    const start = stored === '' || stored.endsWith('\n') ? '' : '\n';
    if ((await store.append(name, `${start}${added.join('\n')}\n`, stamp)) !== undefined) return;
  }
}

/** Reads first, so that the entry is not set aside with a damaged log. */
export async function appendToLog<Entry>(
  records: GuardedStore,
  name: string,
  format: Format<Entry>,
  entry: Entry,
): Promise<void> {
  await readLog(records, name, format);
  await addLines(records.store, name, writeRecord(format, entry));
}

/** Adds another copy's entries to a log. False where that copy is damaged. */
export async function mergeLog(
  records: GuardedStore,
  name: string,
  format: Format<unknown>,
  text: string,
): Promise<boolean> {
  try {
    parseLog(format, text);
  } catch {
    return false;
  }
  await readLog(records, name, format);
  await addLines(records.store, name, text);
  return true;
}
