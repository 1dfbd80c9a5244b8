import type { Mover } from '../../backend/backend.ts';
import { KibitzError } from '../../errors.ts';
import type { GameState } from '../../game/game.ts';
import { openingState } from '../../game/new-game.ts';
import { replaySteps } from '../../game/replay.ts';
import type { GameOptions } from '../../game/types.ts';
import { parseJson } from '../json.ts';
import { CHECKSUM_LENGTH, checksum, EMPTY_HEAD, type JournalHead } from './checksum.ts';
import { Entries } from './entries.ts';
import { SIGNATURE, VERSION } from './syntax.ts';

const FIRST_LINE = new RegExp(`^\\s*${SIGNATURE} (\\d{1,9})[ \\t]*(?:[\\r\\n]|$)`);
/** Entries that stop short of a whole checksum. */
const TORN_LINE = new RegExp(`^[urdlURDLp\\d=<>!+]+( [\\da-f]{0,${CHECKSUM_LENGTH - 1}})?$`);
const HEADER_FIELDS = ['rules', 'goal', 'fourRate', 'spawner', 'seed', 'score', 'board'];

export function isJournal(text: string): boolean {
  return FIRST_LINE.test(text);
}

export function readJournal(mover: Mover, text: string): GameState {
  checkVersion(Number(FIRST_LINE.exec(text)?.[1]));
  const entries = new Entries();
  let opening: GameState | undefined;
  let seen = 0;
  forEachLine(text, (line, number) => {
    seen++;
    if (seen === 1) return;
    if (seen === 2) opening = readHeader(mover, unseal(EMPTY_HEAD, line), number);
    else readEntries(entries, line, number);
  });
  if (!opening || !entries.complete) throw damaged('it is cut short');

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

function readHeader(mover: Mover, json: string | undefined, number: number): GameState {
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

function readEntries(entries: Entries, line: string, number: number): void {
  const text = unseal(entries, line);
  if (text === undefined) {
    // A torn line never took effect. Had it done so, the next line's checksum would fail.
    if (TORN_LINE.test(line)) return;
    throw damaged(`line ${number} does not match its checksum, or a line before it is missing`);
  }
  if (!entries.read(text)) throw damaged(`line ${number} holds an impossible entry`);
}

function unseal(head: JournalHead, line: string): string | undefined {
  const end = line.length - CHECKSUM_LENGTH - 1;
  if (line[end] !== ' ') return undefined;
  const text = line.slice(0, end);
  return line.endsWith(checksum(head, text)) ? text : undefined;
}

/** Visits the lines that are not blank. A power cut can leave zeros in place of the last write. */
function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  let number = 1;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const char = at < text.length ? text[at] : '\n';
    if (char !== '\n' && char !== '\r' && char !== '\0') continue;
    const line = at > start ? text.slice(start, at).trim() : '';
    if (line) visit(line, number);
    if (char === '\n') number++;
    start = at + 1;
  }
}

function damaged(cause: string): KibitzError {
  return new KibitzError('unreadable', `the save is damaged: ${cause}`);
}
