// A save as a program that stores games sees it: apart from the game that it holds.
import { invalidArgument } from '../../board/arguments.ts';
import { parseJson } from '../json.ts';
import { damaged } from '../refusal.ts';
import { EMPTY_HEAD, seal, unseal } from './checksum.ts';
import { Entries } from './entries.ts';
import { FIRST_LINE, filledLines, NOTE_START, scanJournal } from './read.ts';
import { MARK, NOTED_VERSION } from './syntax.ts';
import { writeNote } from './write.ts';

export interface Save {
  /** Whether `writeSaveUpdate` may add to it, as it may once `annotateSave` has. */
  readonly isAnnotated: boolean;
  /** In the order written. One that is damaged is left out. */
  readonly notes: readonly unknown[];
  /** How many steps it had when it was first written. */
  readonly firstSteps: number;
  /** Where it is damaged: why, and a save of what comes before the damage, with every sound note. */
  readonly damage: { readonly message: string; readonly salvaged: string } | undefined;
  /**
   * Stands for the opening and every step ever recorded, those since replaced too. A later state's
   * begins with an earlier one's, and that of a game that has parted from it does not.
   */
  history(): string;
}

/** Undefined for a text in any other format. Throws where no step can be salvaged. */
export function readSave(text: string): Save | undefined {
  checkSave(text);
  if (!FIRST_LINE.test(text)) return undefined;
  const entries = new Entries();
  const { version, header, notes, fault, changedNote } = scanJournal(text, entries);
  if (fault && entries.length === 0) throw damaged(fault.cause);
  const cause = fault?.cause ?? changedNote;
  return {
    isAnnotated: version === NOTED_VERSION,
    notes: notes.map(parseJson),
    firstSteps: entries.firstSteps,
    damage:
      cause === undefined
        ? undefined
        : {
            message: damaged(cause).message,
            salvaged: salvage(text, fault?.start ?? text.length, entries),
          },
    history: () => `${header.line}\n${stepsEverIn(text)}`,
  };
}

/** The same save with a note at its end, which is any object that JSON can hold. */
export function annotateSave(text: string, note: object): string {
  checkSave(text);
  return (
    text.replace(FIRST_LINE, (line) => line.replace(/\d+/, `${NOTED_VERSION}`)) + writeNote(note)
  );
}

function checkSave(text: string): void {
  if (typeof text !== 'string') throw invalidArgument('a save', 'a string', text);
}

function salvage(text: string, end: number, entries: Entries): string {
  const kept: string[] = [];
  let index = 0;
  for (const { line, start } of filledLines(text)) {
    // The line of settings looks like a note that has lost its mark.
    const isNote = index++ > 1 && NOTE_START.test(line);
    if (isNote ? unseal(EMPTY_HEAD, line) : start < end) kept.push(line);
  }
  return [...kept, ...(entries.complete ? [] : [seal(entries, MARK.complete)])].join('\n');
}

/** A character for each step. No step's code is 0, so that can announce a jump. */
function stepsEverIn(text: string): string {
  const entries = new Entries();
  let [steps, expected] = ['', 0];
  entries.onStep = (code, place) => {
    steps += (place === expected ? '' : `\0${place};`) + String.fromCharCode(code);
    expected = place + 1;
  };
  scanJournal(text, entries);
  return steps;
}
