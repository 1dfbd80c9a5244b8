import { KibitzError } from '../../board/errors.ts';
import type { Mover } from '../../board/mover.ts';
import type { GameState } from '../../game/game.ts';
import { openingState } from '../../game/new-game.ts';
import { replaySteps } from '../../game/replay.ts';
import type { GameOptions } from '../../game/types.ts';
import { parseJson } from '../json.ts';
import { damaged } from '../refusal.ts';
import { CHECKSUM_LENGTH, EMPTY_HEAD, unseal } from './checksum.ts';
import { Entries } from './entries.ts';
import { NOTE, NOTED_VERSION, PLAIN_VERSION, SIGNATURE } from './syntax.ts';
import { isTornEntries, isTornNote } from './torn.ts';

export const FIRST_LINE = new RegExp(`^\\s{0,999}${SIGNATURE} (\\d{1,9})[ \\t]*(?:[\\r\\n]|$)`);
/** The end of the settings' line. Without the first line, its board would pass for a position. */
const HEADER_END = new RegExp(`]]} [\\da-f]{${CHECKSUM_LENGTH}}\\b`);
/** More than the settings of the largest board take. */
const HEADER_REACH = 4096;
/** No entry holds a brace, so a line with one is a note, even if its first character has changed. */
export const NOTE_START = new RegExp(`^(?:${NOTE}|.?\\{)`);
/** Each takes a crash or a full disk, so a file with more is no save, and is not worth reading. */
const MAX_TORN_LINES = 10_000;
const HEADER_FIELDS = ['rules', 'goal', 'fourRate', 'spawner', 'seed', 'score', 'board'];

interface Line {
  readonly line: string;
  readonly number: number;
  /** Its place in the text. */
  readonly start: number;
}

export interface Scan {
  readonly version: number;
  /** The line of settings, without its checksum. */
  readonly header: Line;
  /** Each as JSON. */
  readonly notes: readonly string[];
  /** The first fault after the settings, and where its line starts. No entry from there is read. */
  readonly fault: { readonly cause: string; readonly start: number } | undefined;
  /** The cause, where a note has been changed. No step depends on a note, so the rest is read. */
  readonly changedNote: string | undefined;
}

export function isJournal(text: string): boolean {
  return FIRST_LINE.test(text) || HEADER_END.test(text.slice(0, HEADER_REACH));
}

export function readJournal(mover: Mover, text: string): GameState {
  const entries = new Entries();
  const { header, fault, changedNote } = scanJournal(text, entries);
  const opening = readHeader(mover, header);
  const cause = fault?.cause ?? changedNote;
  if (cause) throw damaged(cause);
  const { timeline, settings } = replaySteps(opening, entries.steps);
  const { assisted, playedOn, cursor } = entries;
  return { settings, timeline, position: timeline.atStep(cursor), assisted, playedOn };
}

/** Checks every line and gives its entries to `entries`, but plays no move. */
export function scanJournal(text: string, entries: Entries): Scan {
  const version = versionOf(text);
  const lines = filledLines(text);
  lines.next();
  const second = lines.next();
  if (second.done) throw damaged('it is cut short');
  const settings = unseal(EMPTY_HEAD, second.value.line);
  if (!settings) throw damaged(`line ${second.value.number} does not match its checksum`);

  const notes: string[] = [];
  let skippedLines = 0;
  let changedNote: string | undefined;
  function faultIn({ line, number }: Line): string | undefined {
    const isNote = version >= NOTED_VERSION && NOTE_START.test(line);
    const content = unseal(isNote ? EMPTY_HEAD : entries, line);
    if (content !== undefined) {
      if (isNote) notes.push(content.slice(NOTE.length));
      return isNote || entries.read(content)
        ? undefined
        : `line ${number} holds an impossible entry`;
    }
    // A torn line never took effect. Had it done so, the next line's checksum would fail.
    if (!isNote && !isTornEntries(entries, line)) {
      return `line ${number} does not match its checksum, or a line before it is missing`;
    }
    if (isNote && !isTornNote(line))
      changedNote ??= `line ${number}, a note, does not match its checksum`;
    const isTooMany = ++skippedLines > MAX_TORN_LINES;
    return isTooMany ? `by line ${number}, over ${MAX_TORN_LINES} lines stop short` : undefined;
  }

  let fault: Scan['fault'];
  for (const line of lines) {
    const cause = faultIn(line);
    if (!cause) continue;
    fault = { cause, start: line.start };
    break;
  }
  if (!entries.complete) fault ??= { cause: 'it is cut short', start: text.length };
  return { version, header: { ...second.value, line: settings }, notes, fault, changedNote };
}

function versionOf(text: string): number {
  const digits = FIRST_LINE.exec(text)?.[1];
  if (!digits) throw damaged(`its first line must be "${SIGNATURE} ${PLAIN_VERSION}"`);
  const version = Number(digits);
  if (version < PLAIN_VERSION) throw damaged(`there is no version ${version}`);
  if (version <= NOTED_VERSION) return version;
  throw new KibitzError(
    'newer-version',
    `this save has version ${version} and needs a newer Kibitz: this one reads up to version ${NOTED_VERSION}`,
  );
}

function readHeader(mover: Mover, { line, number }: Line): GameState {
  try {
    const header = parseJson(line);
    const missing = HEADER_FIELDS.find((field) => !Object.hasOwn(Object(header), field));
    if (missing) throw new Error(`${missing} is missing`);
    return openingState(mover, header as GameOptions);
  } catch (error) {
    throw damaged(`line ${number}: ${(error as Error).message}`);
  }
}

/** A power cut can leave zeros in place of the last write, so they end a line too. */
export function* filledLines(text: string): Generator<Line, void> {
  const filled = /[^\s\0][^\r\n\0]*/g;
  let number = 1;
  for (let from = 0, match = filled.exec(text); match; match = filled.exec(text)) {
    for (let at = from; at < match.index; at++) if (text[at] === '\n') number++;
    from = filled.lastIndex;
    yield { line: match[0].trimEnd(), number, start: match.index };
  }
}
