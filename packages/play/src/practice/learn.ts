// The way to a first 2048: lessons, games with warnings, the player's own puzzles, and games alone.

import { statusText } from '../catalogue/en/daily.ts';
import { learnText } from '../catalogue/en/practice.ts';
import { sentences } from '../catalogue/join.ts';
import { isFinished } from '../model/games.ts';
import { originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import type { Practice } from './practice.ts';
import type { MenuRow, MenuState } from './types.ts';

const GOAL = 2048;
/** So many of the latest games show which way the warnings are going. */
const RECENT = 6;

export interface LearnersRows {
  readonly lessons: MenuRow;
  readonly nextLesson: MenuRow | undefined;
  readonly puzzles: MenuRow;
  /** How many puzzles are left of today's share. */
  readonly puzzlesToday: number;
}

function isUsual(game: GameSummary): boolean {
  const { size, spawner } = game;
  return size.rows === 4 && size.cols === 4 && spawner === 'random' && originOf(game) === 'own';
}

/** `counts` are in order of play. */
function describeWarnings(counts: readonly number[]): string {
  const listed = learnText.warnings({ count: counts.length, list: counts.join(', ') });
  const half = counts.length >> 1;
  if (half === 0) return listed;
  const sumOf = (run: readonly number[]): number => run.reduce((sum, count) => sum + count, 0);
  const change = sumOf(counts.slice(-half)) - sumOf(counts.slice(0, half));
  return sentences(listed, change < 0 ? learnText.falling() : learnText.notFalling());
}

function isUnderWay(game: GameSummary): boolean {
  return isUsual(game) && game.status === 'playing' && game.maxTile < GOAL && !game.notes.daily;
}

/** Goes on with the latest game under way that can count for the step, or else deals one. */
async function play({ controller }: Practice, coach: boolean): Promise<void> {
  const { gameId } = controller.getState();
  const suited = (await controller.pastGames())
    .filter((game) => isUnderWay(game) && (coach || !game.assisted))
    .filter(({ id, notes, isBegun }) => notes.learning || (id === gameId && isBegun));
  const game = suited.find(({ id }) => id === gameId) ?? suited.at(0);
  if (!game || !(await controller.reopen(game.id)))
    controller.newGame({ rules: '2048', size: 4 }, { learning: true });
  controller.changeSettings({ coach });
}

function statusOf(games: readonly GameSummary[]): string | undefined {
  if (games.some(({ maxTile }) => maxTile >= GOAL)) return statusText.done();
  return games.length > 0 ? learnText.gameCount({ count: games.length }) : undefined;
}

export async function learnersMenu(practice: Practice, common: LearnersRows): Promise<MenuState> {
  const all = await practice.controller.pastGames();
  const open = all.filter(isUnderWay);
  const isHelped = open.length > 0 && open.every(({ assisted }) => assisted);
  const games = all.filter((game) => isUsual(game) && isFinished(game));
  const warned = games.filter(
    ({ notes }) => notes.warnings && (notes.warnings.length > 0 || notes.learning),
  );
  const alone = games.filter(({ assisted }) => !assisted);
  const counts = warned
    .slice(0, RECENT)
    .map(({ notes }) => notes.warnings?.length ?? 0)
    .reverse();
  const [withHelp, without] = [warned, alone].map((each) =>
    each.some(({ maxTile }) => maxTile >= GOAL),
  );

  const rows: MenuRow[] = [
    { ...common.lessons, opens: (common.nextLesson ?? common.lessons).opens },
    {
      title: learnText.warned(),
      note: counts.length > 0 ? describeWarnings(counts) : learnText.warnedNote(),
      status: statusOf(warned),
      opens: { game: () => play(practice, true) },
    },
    common.puzzles,
    {
      title: learnText.alone(),
      note: sentences(learnText.aloneNote(), isHelped && learnText.helped()),
      status: statusOf(alone),
      opens: { game: () => play(practice, false) },
    },
  ];

  function standing(): [next: number, text: string] {
    const goal = { tile: GOAL };
    if (without) return [-1, sentences(learnText.builtAlone(goal), learnText.recap())];
    if (common.nextLesson && warned.length === 0) return [0, learnText.begin(goal)];
    const built = withHelp && sentences(learnText.builtWarned(goal), learnText.recap());
    if (common.puzzlesToday > 0 && warned.length > 0)
      return [2, sentences(built, learnText.toPuzzles())];
    return built ? [3, sentences(built, learnText.toAlone())] : [1, learnText.toWarned(goal)];
  }
  const [next, text] = standing();
  return {
    text,
    rows: rows.map((row, at) => ({
      ...row,
      title: `${at + 1}. ${row.title}`,
      isNext: at === next,
    })),
  };
}
