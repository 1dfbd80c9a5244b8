import { commonText } from '../catalogue/en/common.ts';
import { statusText } from '../catalogue/en/daily.ts';
import { endgameText } from '../catalogue/en/endgames.ts';
import { practiceText, puzzleText, topicText } from '../catalogue/en/practice.ts';
import { sentences } from '../catalogue/join.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import { readUnderWay } from './endgames/drill.ts';
import { ENDGAMES, type Endgame } from './endgames/endgames.ts';
import { type EndgameResult, readEndgameResults } from './endgames/results.ts';
import { formatMatchRate } from './endgames/scoring.ts';
import { RESULTS } from './formats.ts';
import { type LearnersRows, learnersMenu } from './learn.ts';
import { TUTORIALS } from './lessons/tutorials.ts';
import type { Practice } from './practice.ts';
import { collectPuzzles } from './puzzles/collect.ts';
import { describeTally, puzzleStatus } from './puzzles/words.ts';
import type { MenuRow, MenuState, PuzzleCounts, Result, Topic } from './types.ts';

/** Its rows are empty until the store has been read. Every function works unbound. */
export interface PracticeMenu extends Observable<MenuState> {
  readonly loaded: Promise<void>;
  refresh(): Promise<void>;
  close(): void;
}

function puzzlesRow(counts: PuzzleCounts | undefined): MenuRow {
  const row = { title: puzzleText.title(), opens: { kind: 'puzzles' } } as const;
  if (!counts?.total) {
    return {
      ...row,
      note: puzzleText.note(),
      status: undefined,
    };
  }
  return { ...row, note: describeTally(counts), status: puzzleStatus(counts) };
}

function tutorialRows(results: readonly Result[]): MenuRow[] {
  return TUTORIALS.map(({ id, title, note }) => {
    const isDone = results.some((result) => result.kind === 'tutorial' && result.id === id);
    return {
      title: title(),
      note: note(),
      status: isDone ? statusText.done() : undefined,
      opens: { kind: 'tutorial', id },
    };
  });
}

/** The two rows that the first menu and the way to a first 2048 share. */
async function commonRows(
  { records, puzzles }: Practice,
  results: readonly Result[],
  activity: string | undefined,
): Promise<LearnersRows> {
  const counts = await records.attempt(() => puzzles.counts());
  const mistakes = puzzlesRow(counts);
  const done = tutorialRows(results).filter(({ status }) => status).length;
  const lessons = {
    title: topicText.tutorials(),
    note: practiceText.lessonsNote(),
    status: commonText.partOf({ part: done, whole: TUTORIALS.length }),
    opens: { topic: 'tutorials' },
  } as const;
  return {
    lessons,
    nextLesson: tutorialRows(results).find(({ status }) => !status),
    puzzles: { ...mistakes, status: activity ?? mistakes.status },
    puzzlesToday: counts?.today ?? 0,
  };
}

function homeRows({ lessons, puzzles }: LearnersRows): MenuRow[] {
  return [
    puzzles,
    lessons,
    {
      title: topicText.endgames(),
      note: practiceText.endgamesNote(),
      status: undefined,
      opens: { topic: 'endgames' },
    },
    {
      title: topicText.learn(),
      note: practiceText.learnNote(),
      status: undefined,
      opens: { topic: 'learn' },
    },
  ];
}

async function endgameRow(
  practice: Practice,
  results: readonly EndgameResult[],
  { id, title, note, files }: Endgame,
): Promise<MenuRow> {
  const moves = (await readUnderWay(practice, id))?.game.moveCount;
  const streak = results.reduce((most, { longestStreak }) => Math.max(most, longestStreak), 0);
  const status = moves
    ? statusText.underWay()
    : streak
      ? endgameText.streakOf({ count: streak })
      : undefined;
  const last = results.at(-1);
  const built = results.filter((result) => result.built).length;
  const count = results.length;
  const played =
    last &&
    sentences(
      built ? endgameText.playedAndBuilt({ count, built }) : endgameText.played({ count }),
      endgameText.lastMatch({ share: formatMatchRate(last) }),
    );
  return { title: title(), note: played ?? note(), status, files, opens: { kind: 'endgame', id } };
}

/** The way to a first 2048 as it stands, with no search for new puzzles. */
export async function readLearnersWay(practice: Practice): Promise<MenuState> {
  const results = (await practice.records.read(RESULTS)) ?? [];
  return learnersMenu(practice, await commonRows(practice, results, undefined));
}

/** While a menu that offers puzzles is open, it makes some of the reviews that are new. */
export function openPracticeMenu(practice: Practice, topic: Topic): PracticeMenu {
  const { records } = practice;
  const { getState, subscribe, update } = createObservable<MenuState>({ rows: [] });
  let isClosed = false;
  let isSearching = false;

  async function read(): Promise<MenuState> {
    if (topic === 'endgames') {
      const played = await readEndgameResults(records);
      const rowOf = (endgame: Endgame): Promise<MenuRow> =>
        endgameRow(practice, played.get(endgame.id) ?? [], endgame);
      return { rows: await Promise.all(ENDGAMES.map(rowOf)) };
    }
    const results = (await records.read(RESULTS)) ?? [];
    if (topic === 'tutorials') return { rows: tutorialRows(results) };
    const common = await commonRows(
      practice,
      results,
      isSearching ? practiceText.searching() : undefined,
    );
    return topic === 'learn' ? learnersMenu(practice, common) : { rows: homeRows(common) };
  }

  const refresh = async (): Promise<void> => update(await read());

  async function collect(): Promise<void> {
    if (topic !== 'practice' && topic !== 'learn') return;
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
