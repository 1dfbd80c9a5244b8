import { KibitzError } from '../../board/errors.ts';
import type { Mover } from '../../board/mover.ts';
import type { GameState } from '../../game/game.ts';
import { openingState } from '../../game/new-game.ts';
import { replaySteps } from '../../game/replay.ts';
import type { GameOptions } from '../../game/types.ts';
import { damaged } from '../damaged.ts';
import { parseJson } from '../json.ts';
import { CHECKSUM_LENGTH, checksum, EMPTY_HEAD, type JournalHead } from './checksum.ts';
import { Entries } from './entries.ts';
import { SIGNATURE, VERSION } from './syntax.ts';

const FIRST_LINE = new RegExp(`^\\s{0,999}${SIGNATURE} (\\d{1,9})[ \\t]*(?:[\\r\\n]|$)`);
/** The end of the settings' line. Without the first line, its board would pass for a position. */
const HEADER_END = new RegExp(`]]} [\\da-f]{${CHECKSUM_LENGTH}}\\b`);
/** More than the settings of the largest board take. */
const HEADER_REACH = 4096;
/** Entries that stop short of a whole checksum. */
const TORN_LINE = new RegExp(`^[urdlURDLp\\d=<>!+]+( [\\da-f]{0,${CHECKSUM_LENGTH - 1}})?$`);
/** Each takes a crash or a full disk, so a file with more is no save, and is not worth reading. */
const MAX_TORN_LINES = 10_000;
const HEADER_FIELDS = ['rules', 'goal', 'fourRate', 'spawner', 'seed', 'score', 'board'];

interface Line {
  readonly line: string;
  readonly number: number;
}

export function isJournal(text: string): boolean {
  return FIRST_LINE.test(text) || HEADER_END.test(text.slice(0, HEADER_REACH));
}

export function readJournal(mover: Mover, text: string): GameState {
  const version = FIRST_LINE.exec(text)?.[1];
  if (!version) throw damaged(`its first line must be "${SIGNATURE} ${VERSION}"`);
  checkVersion(Number(version));
  const entries = new Entries();
  const lines = filledLines(text);
  lines.next();
  const header = lines.next();
  if (header.done) throw damaged('it is cut short');
  const opening = readHeader(mover, header.value);
  let tornLines = 0;
  for (const line of lines) {
    if (readEntries(entries, line) === 'torn' && ++tornLines > MAX_TORN_LINES) {
      throw damaged(`by line ${line.number}, over ${MAX_TORN_LINES} lines stop short`);
    }
  }
  if (!entries.complete) throw damaged('it is cut short');

  const { timeline, settings } = replaySteps(opening, entries.steps);
  const { assisted, playedOn, cursor } = entries;
  return { settings, timeline, position: timeline.atStep(cursor), assisted, playedOn };
}

function checkVersion(version: number): void {
  if (version < VERSION) throw damaged(`there is no version ${version}`);
  if (version === VERSION) return;
  throw new KibitzError(
    'newer-version',
    `this save has version ${version} and needs a newer Kibitz: this one reads version ${VERSION}`,
  );
}

function readHeader(mover: Mover, { line, number }: Line): GameState {
  const json = unseal(EMPTY_HEAD, line);
  if (json === undefined) throw damaged(`line ${number} does not match its checksum`);
  try {
    const header = parseJson(json);
    const missing = HEADER_FIELDS.find((field) => !Object.hasOwn(Object(header), field));
    if (missing) throw new Error(`${missing} is missing`);
    return openingState(mover, header as GameOptions);
  } catch (error) {
    throw damaged(`line ${number}: ${(error as Error).message}`);
  }
}

function readEntries(entries: Entries, { line, number }: Line): 'read' | 'torn' {
  const text = unseal(entries, line);
  if (text === undefined) {
    // A torn line never took effect. Had it done so, the next line's checksum would fail.
    if (TORN_LINE.test(line)) return 'torn';
    throw damaged(`line ${number} does not match its checksum, or a line before it is missing`);
  }
  if (!entries.read(text)) throw damaged(`line ${number} holds an impossible entry`);
  return 'read';
}

function unseal(head: JournalHead, line: string): string | undefined {
  const end = line.length - CHECKSUM_LENGTH - 1;
  if (line[end] !== ' ') return undefined;
  const text = line.slice(0, end);
  return line.endsWith(checksum(head, text)) ? text : undefined;
}

/** A power cut can leave zeros in place of the last write, so they end a line too. */
function* filledLines(text: string): Generator<Line, void> {
  const filled = /[^\s\0][^\r\n\0]*/g;
  let number = 1;
  for (let from = 0, match = filled.exec(text); match; match = filled.exec(text)) {
    for (let at = from; at < match.index; at++) if (text[at] === '\n') number++;
    from = filled.lastIndex;
    yield { line: match[0].trimEnd(), number };
  }
}
