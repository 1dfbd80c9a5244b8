// The way to a first 2048: lessons, games with warnings, the player's own puzzles, and games alone.
import { isFinished } from '../model/games.ts';
import { originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import { counted } from '../words/numbers.ts';
import type { Practice } from './practice.ts';
import type { MenuRow, MenuState } from './types.ts';

const GOAL = 2048;
/** So many of the latest games show which way the warnings are going. */
const RECENT = 6;
const RECAP =
  'What gets you there: keep the largest tile in a corner, keep its row full, and build each tile beside the next larger.';

export interface LearnersRows {
  readonly lessons: MenuRow;
  readonly nextLesson: MenuRow | undefined;
  readonly puzzles: MenuRow;
  readonly puzzlesDue: number;
}

function isUsual(game: GameSummary): boolean {
  const { size, spawner } = game;
  return size.rows === 4 && size.cols === 4 && spawner === 'random' && originOf(game) === 'own';
}

/** `counts` are in order of play. */
function describeWarnings(counts: readonly number[]): string {
  const listed = `Warnings in your last ${counts.length > 1 ? `${counts.length} games` : 'game'}: ${counts.join(', ')}.`;
  const half = counts.length >> 1;
  if (half === 0) return listed;
  const sumOf = (run: readonly number[]): number => run.reduce((sum, count) => sum + count, 0);
  const change = sumOf(counts.slice(-half)) - sumOf(counts.slice(0, half));
  return `${listed} ${change < 0 ? 'They are falling.' : 'They are not falling yet.'}`;
}

/** Goes on with the game on the board, if it is such a step and still open. */
function play({ controller }: Practice, coach: boolean): void {
  const { game, notes, settings } = controller.getState();
  const isUnderWay = notes.learning && game.status === 'playing' && game.maxTile < GOAL;
  const suits = coach ? settings.coach || notes.warnings : !game.assisted && !notes.warnings;
  if (!isUnderWay || !suits) controller.newGame({ rules: '2048', size: 4 }, { learning: true });
  controller.changeSettings({ coach });
}

function statusOf(games: readonly GameSummary[]): string | undefined {
  if (games.some(({ maxTile }) => maxTile >= GOAL)) return 'done';
  return games.length > 0 ? counted(games.length, 'game') : undefined;
}

export async function learnersMenu(practice: Practice, common: LearnersRows): Promise<MenuState> {
  const games = (await practice.controller.pastGames()).filter(
    (game) => isUsual(game) && isFinished(game),
  );
  const warned = games.filter(
    ({ notes }) => notes.warnings && (notes.warnings.length > 0 || notes.learning),
  );
  const alone = games.filter(({ assisted }) => !assisted);
  const counts = warned
    .slice(0, RECENT)
    .map(({ notes }) => notes.warnings?.length ?? 0)
    .reverse();
  const [withHelp, without] = [warned, alone].map((each) => statusOf(each) === 'done');

  const rows: MenuRow[] = [
    { ...common.lessons, opens: (common.nextLesson ?? common.lessons).opens },
    {
      title: 'Games with warnings',
      note:
        counts.length > 0
          ? describeWarnings(counts)
          : 'The coach stops each mistake before it is played, and says why.',
      status: statusOf(warned),
      opens: { game: () => play(practice, true) },
    },
    common.puzzles,
    {
      title: 'Games on your own',
      note: 'No warnings. Review each game, to find the move that cost most.',
      status: statusOf(alone),
      opens: { game: () => play(practice, false) },
    },
  ];

  function standing(): [next: number, text: string] {
    if (without) return [-1, `You have built ${GOAL} on your own. ${RECAP}`];
    if (common.nextLesson && warned.length === 0)
      return [0, `Four steps lead to ${GOAL}. Begin with the lessons, which take a few minutes.`];
    const built = withHelp ? `You have built ${GOAL} with warnings on. ${RECAP} ` : '';
    if (common.puzzlesDue > 0 && warned.length > 0)
      return [2, `${built}Next, find the better move where you slipped.`];
    return withHelp
      ? [3, `${built}Now try it with no warnings.`]
      : [1, `Next, play with warnings on until you build ${GOAL}.`];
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
