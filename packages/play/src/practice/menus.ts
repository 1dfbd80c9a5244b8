import { createObservable, type Observable } from '../model/observable.ts';
import { counted, formatCount } from '../words/numbers.ts';
import { readUnderWay } from './endgames/drill.ts';
import { ENDGAMES, type Endgame } from './endgames/endgames.ts';
import { type EndgameRecord, readEndgameRecords } from './endgames/results.ts';
import { formatMatchRate } from './endgames/scoring.ts';
import { RESULTS } from './formats.ts';
import { TUTORIALS } from './lessons/tutorials.ts';
import type { Practice } from './practice.ts';
import { collectPuzzles } from './puzzles/collect.ts';
import { describeWait } from './puzzles/round.ts';
import type { DrillChoice, PuzzleCounts, Result } from './types.ts';

export const PRACTICE_TITLES = {
  practice: 'Practice',
  tutorials: 'First steps',
  endgames: 'Endgames',
} as const;

export type Topic = keyof typeof PRACTICE_TITLES;

export interface MenuRow {
  readonly title: string;
  readonly note: string;
  readonly status: string | undefined;
  /** The engine's data files that it needs. */
  readonly files?: readonly string[];
  readonly opens: DrillChoice | { readonly topic: Exclude<Topic, 'practice'> };
}

/** Its rows are empty until the store has been read. Every function works unbound. */
export interface PracticeMenu extends Observable<{ readonly rows: readonly MenuRow[] }> {
  readonly loaded: Promise<void>;
  refresh(): Promise<void>;
  close(): void;
}

function puzzlesRow(counts: PuzzleCounts | undefined): MenuRow {
  const row = { title: 'Your mistakes', opens: { kind: 'puzzles' } } as const;
  if (!counts?.total) {
    return {
      ...row,
      note: 'Puzzles from your own games: find the better move.',
      status: undefined,
    };
  }
  const { total, due, learned, nextIn = 0 } = counts;
  const note = `${counted(total, 'puzzle')}, ${formatCount(learned)} learned. Find the better move.`;
  return { ...row, note, status: due > 0 ? `${formatCount(due)} due` : describeWait(nextIn) };
}

function tutorialRows(results: readonly Result[]): MenuRow[] {
  return TUTORIALS.map(({ id, title, note }) => {
    const isDone = results.some((result) => result.kind === 'tutorial' && result.id === id);
    return { title, note, status: isDone ? 'done' : undefined, opens: { kind: 'tutorial', id } };
  });
}

async function homeRows(
  { records, puzzles }: Practice,
  results: readonly Result[],
  activity: string | undefined,
): Promise<MenuRow[]> {
  const mistakes = puzzlesRow(await records.attempt(() => puzzles.counts()));
  const done = tutorialRows(results).filter(({ status }) => status).length;
  return [
    { ...mistakes, status: activity ?? mistakes.status },
    {
      title: PRACTICE_TITLES.tutorials,
      note: 'Short lessons, from the corner to your first 2048.',
      status: `${done} of ${TUTORIALS.length}`,
      opens: { topic: 'tutorials' },
    },
    {
      title: PRACTICE_TITLES.endgames,
      note: 'Tight boards, with every move scored at once.',
      status: undefined,
      opens: { topic: 'endgames' },
    },
  ];
}

async function endgameRow(
  practice: Practice,
  record: EndgameRecord | undefined,
  { id, title, note, files }: Endgame,
): Promise<MenuRow> {
  const moves = (await readUnderWay(practice, id))?.game.moveCount;
  const status = moves
    ? 'under way'
    : record?.longestStreak
      ? `streak ${formatCount(record.longestStreak)}`
      : undefined;
  const played =
    record &&
    `Played ${counted(record.runs, 'time')}. Last match rate: ${formatMatchRate(record.last)}.`;
  return { title, note: played ?? note, status, files, opens: { kind: 'endgame', id } };
}

/** While the first menu is open, it makes puzzles of the reviews that are new. */
export function openPracticeMenu(practice: Practice, topic: Topic): PracticeMenu {
  const { records } = practice;
  const { getState, subscribe, update } = createObservable<{ rows: readonly MenuRow[] }>({
    rows: [],
  });
  let isClosed = false;
  let isSearching = false;

  async function readRows(): Promise<MenuRow[]> {
    const results = (await records.read(RESULTS)) ?? [];
    if (topic === 'practice')
      return homeRows(practice, results, isSearching ? 'searching…' : undefined);
    if (topic === 'tutorials') return tutorialRows(results);
    const played = await readEndgameRecords(records);
    return Promise.all(
      ENDGAMES.map((endgame) => endgameRow(practice, played.get(endgame.id), endgame)),
    );
  }

  const refresh = async (): Promise<void> => update({ rows: await readRows() });

  async function collect(): Promise<void> {
    if (topic !== 'practice') return;
    await collectPuzzles(practice, {
      mayReview: false,
      isWanted: () => !isClosed,
      beforeGame() {
        isSearching = true;
        return refresh();
      },
      afterGame: refresh,
    });
    isSearching = false;
    await refresh();
  }

  const loaded = refresh();
  void loaded.then(collect);
  return {
    getState,
    subscribe,
    loaded,
    refresh,
    close() {
      isClosed = true;
    },
  };
}
