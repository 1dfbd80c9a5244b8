import { dailyDeal } from '@kibitz/engine';
import { language } from '../catalogue/section.ts';
import type { Controller } from '../controller/types.ts';
import type { Shelves } from '../library/library.ts';
import type { Saving } from '../library/saving.ts';
import { DAY, type Day, dayAt, utcDateAt } from '../model/clock.ts';
import { earnsItsDay } from '../model/daily.ts';
import type { GameSummary } from '../model/types.ts';
import { EARNED_DAYS } from './formats.ts';
import { type Streak, streakOf } from './streak.ts';

const DAYS_SHOWN = 7;

export interface Daily {
  readonly today: Day;
  /** Today's deal, once it has been opened. */
  readonly game: GameSummary | undefined;
  /** The deal on the board, which may be an earlier day's. */
  readonly inPlay: GameSummary | undefined;
  /** The dates whose deal has been begun in more than one game. */
  readonly repeated: readonly string[];
  readonly streak: Streak;
  /** The last seven dates, which end with today. */
  readonly week: readonly { readonly weekday: string; readonly earned: boolean }[];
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
  const begun = [...kept, ...games.deleted].filter(
    ({ notes, moveCount }) => notes.daily && moveCount > 0,
  );
  const dates = begun.map(({ notes }) => notes.daily?.date ?? '');
  const repeated = dates.filter((date, at) => begun[at].notes.retry || dates.indexOf(date) < at);
  const weekdays = new Intl.DateTimeFormat(language(), { weekday: 'short', timeZone: 'UTC' });
  const week = Array.from({ length: DAYS_SHOWN }, (_, index) => {
    const time = Date.parse(today.date) + (index + 1 - DAYS_SHOWN) * DAY;
    const date = utcDateAt(time);
    const earned = days.some((day) => day.date === date);
    return { weekday: weekdays.format(time), earned };
  });
  return { today, game, inPlay, repeated, streak: streakOf(days, today), week };
}

/** Puts today's deal on the board, as the player left it. Deleting it gives no second try. */
export async function playDaily(controller: Controller, today?: Day): Promise<void> {
  const daily = await readDaily(controller, today);
  const { date } = daily.today;
  const played =
    daily.game ?? (await controller.deletedGames()).find(({ notes }) => notes.daily?.date === date);
  if (played?.notes.deletedAt !== undefined) controller.undeleteGame(played.id);
  if (played && (await controller.reopen(played.id))) return;
  // A day that counts, with no game to show for it, had its game erased.
  controller.newGame(dailyDeal(date), {
    daily: daily.today,
    ...(daily.week.at(-1)?.earned && { retry: true }),
  });
}
