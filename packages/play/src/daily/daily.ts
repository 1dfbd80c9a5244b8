import { dailyDeal } from '@kibitz/engine';
import type { Controller } from '../controller/types.ts';
import type { Shelves } from '../library/library.ts';
import type { Saving } from '../library/saving.ts';
import { DAY, type Day, dayAt, utcDateAt } from '../model/clock.ts';
import { countOwnMoves, originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import { EARNED_DAYS } from './formats.ts';
import { type Streak, streakOf } from './streak.ts';

/** So many moves of the player's own earn a day. */
export const MOVES_TO_EARN = 50;
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export interface Daily {
  readonly today: Day;
  /** Today's deal, once it has been opened. */
  readonly game: GameSummary | undefined;
  /** The deal on the board, which may be an earlier day's. */
  readonly inPlay: GameSummary | undefined;
  readonly streak: Streak;
  /** The last seven dates, which end with today. */
  readonly week: readonly { readonly weekday: string; readonly earned: boolean }[];
}

function earnsItsDay(game: GameSummary): boolean {
  return (
    countOwnMoves(game) >= MOVES_TO_EARN || (originOf(game) === 'own' && game.status === 'lost')
  );
}

/** The days that count toward a streak, in order. Those that the games add are recorded. */
export async function earnedDays(
  { records }: Saving,
  { kept, deleted }: Shelves,
): Promise<readonly Day[]> {
  const stored = (await records.read(EARNED_DAYS)) ?? [];
  const days = new Map(stored.map((day) => [day.date, day]));
  for (const game of [...kept, ...deleted]) {
    const { daily } = game.notes;
    if (!daily || days.has(daily.date) || !earnsItsDay(game)) continue;
    days.set(daily.date, daily);
    // The game still holds its day, so the next reading tries again.
    await records.add(EARNED_DAYS, daily).catch(() => {});
  }
  return [...days.values()].sort((one, other) => (one.date < other.date ? -1 : 1));
}

export async function readDaily(
  { saving, getState }: Controller,
  today: Day = dayAt(saving.clock.now()),
): Promise<Daily> {
  const games = await saving.library.list();
  const days = await earnedDays(saving, games);
  const { kept } = games;
  const inPlay = kept.find(({ id, notes }) => notes.daily && id === getState().gameId);
  // Two windows can each make a game of one deal.
  const [game] = kept
    .filter(({ notes }) => notes.daily?.date === today.date)
    .sort((one, other) => other.moveCount - one.moveCount);
  const week = WEEKDAYS.map((_, index) => {
    const time = Date.parse(today.date) + (index + 1 - WEEKDAYS.length) * DAY;
    const date = utcDateAt(time);
    const earned = days.some((day) => day.date === date);
    return { weekday: WEEKDAYS[new Date(time).getUTCDay()], earned };
  });
  return { today, game, inPlay, streak: streakOf(days, today), week };
}

/** Puts today's deal on the board, as the player left it. */
export async function playDaily(controller: Controller, today?: Day): Promise<void> {
  const daily = await readDaily(controller, today);
  if (daily.game && (await controller.reopen(daily.game.id))) return;
  controller.newGame(dailyDeal(daily.today.date), { daily: daily.today });
}
