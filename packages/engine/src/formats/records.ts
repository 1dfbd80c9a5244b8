import type { Mover } from '../board/mover.ts';
import type { GameState } from '../game/game.ts';
import { isAndstatus, readAndstatus } from './andstatus.ts';
import type { Assume } from './assumption.ts';
import { isJournal, readJournal } from './journal/read.ts';
import { isNext, readNext } from './next/read.ts';
import { isVerse, readVerse } from './verse/current.ts';
import { isOldVerse, readOldVerse } from './verse/old.ts';

type RecordReader = (mover: Mover, text: string, assume: Assume) => GameState;

/** The reader for a recorded game, told by how it begins. Undefined for anything else. */
export function findRecordReader(text: string): RecordReader | undefined {
  if (isJournal(text)) return readJournal;
  if (isNext(text)) return readNext;
  if (isAndstatus(text)) return readAndstatus;
  if (isVerse(text)) return readVerse;
  return isOldVerse(text) ? readOldVerse : undefined;
}
