// One text with a row for each game, so that opening progress does not read thousands. It is only
// ever a copy: a game that it lacks, or that is marked as changed, is read afresh.

import { type Findings, readFindings } from '../library/findings.ts';
import type { Saving } from '../library/saving.ts';
import { countOwnMoves, originOf } from '../model/own-play.ts';
import type { IndexEntry } from '../model/types.ts';
import { readRecord, writeRecord } from '../store/format.ts';
import {
  CHANGED_FOLDER,
  changeMarkName,
  GAMES_FOLDER,
  gameFileName,
  LEDGER_NAME,
  ownerOf,
} from '../store/names.ts';
import { gamesIn, LEDGER, type LedgerGame, ledgerOf, sharedKind } from './ledger-format.ts';

/** A game saved within so many milliseconds may be in play in another window. */
const SETTLING_TIME = 60_000;

/** Every stored game, the deleted ones apart. Both lists are in order of play. */
export type Ledger = Readonly<Record<'kept' | 'deleted', readonly LedgerGame[]>>;

export async function readLedger(saving: Saving): Promise<Ledger> {
  const { records, library, queue, deletions } = saving;
  await queue.flush();
  const [games = new Map<string, LedgerGame>(), deletedAt] = await Promise.all([
    records.attempt(() => storedGames(saving)),
    deletions.read(),
  ]);
  for (const file of library.unsaved) games.set(file.id, rowOf(file.id, file.entry(file.game)));

  const all = [...games.values()].sort((one, other) => one.savedAt - other.savedAt);
  const isKept = ({ id, savedAt }: LedgerGame): boolean => (deletedAt.get(id) ?? -1) < savedAt;
  return { kept: all.filter(isKept), deleted: all.filter((game) => !isKept(game)) };
}

async function storedGames(saving: Saving): Promise<Map<string, LedgerGame>> {
  const { records, library, clock } = saving;
  const { store } = records;
  const names = await store.list(GAMES_FOLDER);
  const [marks, copies = new Map<string, LedgerGame>()] = await Promise.all([
    store.list(CHANGED_FOLDER),
    records.attempt(() => records.read(LEDGER_NAME, LEDGER.title, parseLedger)),
  ]);
  const marked = new Set(marks.map(ownerOf));
  const games = new Map<string, LedgerGame>();
  const unread: string[] = [];
  for (const name of names) {
    const copy = copies.get(name);
    if (copy && !marked.has(copy.id)) games.set(copy.id, copy);
    else unread.push(name);
  }
  const fresh = await library.readEntries(unread, async (id, entry) =>
    rowOf(id, entry, await readFindings(saving, id, entry)),
  );

  const spentMarks: string[] = [];
  let isStale = false;
  for (const [id, game] of fresh) {
    games.set(id, game);
    const copy = copies.get(gameFileName(id));
    // A mark goes only once the stored row is seen to be right, whoever else writes the ledger.
    const isSettled = Math.abs(clock.now() - game.savedAt) > SETTLING_TIME;
    if (!copy) isStale = true;
    else if (isSettled && textOf([copy]) === textOf([game])) spentMarks.push(changeMarkName(id));
    else isStale ||= isSettled;
  }

  try {
    const hasErased = [...copies.values()].some(({ id }) => !games.has(id));
    if (isStale || hasErased) await store.write(LEDGER_NAME, textOf([...games.values()]));
    for (const mark of spentMarks) await store.remove(mark);
  } catch {
    // With a full store the next reading is slower, and no less right.
  }
  return games;
}

let lastParsed:
  | { readonly text: string; readonly games: ReadonlyMap<string, LedgerGame> }
  | undefined;

/** By the names of their saves. Checking each row is most of a reading's cost, so it is done once. */
function parseLedger(text: string): ReadonlyMap<string, LedgerGame> {
  if (lastParsed?.text !== text) {
    const games = gamesIn(readRecord(LEDGER, text));
    lastParsed = { text, games: new Map(games.map((game) => [gameFileName(game.id), game])) };
  }
  return lastParsed.games;
}

const textOf = (games: readonly LedgerGame[]): string => writeRecord(LEDGER, ledgerOf(games));

function rowOf(id: string, entry: IndexEntry, findings?: Findings): LedgerGame {
  const { savedAt, status, score, maxTile, moveCount, notes } = entry;
  return {
    id,
    savedAt,
    kind: sharedKind(entry),
    origin: originOf(entry),
    status,
    score,
    maxTile,
    moveCount,
    ownMoveCount: countOwnMoves(entry),
    daily: notes.daily,
    findings,
  };
}

export function hasWon({ kind: { goal }, maxTile }: LedgerGame): boolean {
  return goal !== null && maxTile >= goal;
}

/** A game that is played on past its goal has its result too. */
export function isFinished(game: LedgerGame): boolean {
  return game.status === 'lost' || hasWon(game);
}
