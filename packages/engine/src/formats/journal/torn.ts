// A crash or a full disk can stop a write part of the way through a line. Such a line never took
// effect, and is skipped. It must be told from a whole line that was changed afterwards.
import { endOfValue } from '../json.ts';
import { CHECKSUM_LENGTH, checksum, EMPTY_HEAD, type JournalHead, seal } from './checksum.ts';
import { NOTE } from './syntax.ts';

const ENTRIES = /^[urdlURDLp\d=<>!+~]+(?= |$)/;
const WHOLE_CHECKSUM = new RegExp(` [\\da-f]{${CHECKSUM_LENGTH}}$`);
const SHORT_CHECKSUM = new RegExp(`^ [\\da-f]{0,${CHECKSUM_LENGTH - 2}}$`);

/** A checksum that lacks only one digit may have lost it anywhere, so it must be right so far. */
function stopsShort(head: JournalHead, content: string, line: string): boolean {
  return SHORT_CHECKSUM.test(line.slice(content.length)) || seal(head, content).startsWith(line);
}

export function isTornEntries(head: JournalHead, line: string): boolean {
  const [entries] = ENTRIES.exec(line) ?? [];
  if (!entries || !stopsShort(head, entries, line)) return false;
  // Where the space is lost or changed, a checksum can pass for more entries.
  const end = line.length - CHECKSUM_LENGTH;
  return [end, end - 1].every((at) => at < 1 || !line.endsWith(checksum(head, line.slice(0, at))));
}

export function isTornNote(line: string): boolean {
  if (!`${NOTE}{`.startsWith(line.slice(0, 2)) || WHOLE_CHECKSUM.test(line)) return false;
  return stopsShort(EMPTY_HEAD, line.slice(0, endOfValue(line, NOTE.length, Infinity)), line);
}
