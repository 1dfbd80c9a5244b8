import { commonText, kindText } from '../catalogue/en/common.ts';
import { dailyText, statusText } from '../catalogue/en/daily.ts';
import { sentences, tags } from '../catalogue/join.ts';
import { MOVES_TO_EARN } from '../model/daily.ts';
import { hasWon } from '../model/games.ts';
import { originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import type { Daily } from './daily.ts';
import type { Streak } from './streak.ts';
export function describeDailyRules(): string {
  return dailyText.rules({ count: MOVES_TO_EARN });
}

function figuresOf({ score, maxTile, moveCount }: GameSummary): string {
  return dailyText.result({ score, tile: maxTile, count: moveCount });
}

export function describeStreak({ current: count, longest }: Streak): string {
  if (longest === 0) return dailyText.noStreak();
  if (count === 0) return dailyText.brokenStreak({ longest });
  return longest > count
    ? dailyText.shorterStreak({ count, longest })
    : dailyText.streak({ count });
}

/** How today's deal stands. */
export function describeDaily({ game, week }: Daily): string {
  if (!game?.moveCount) return week.at(-1)?.earned ? dailyText.counts() : dailyText.unplayed();
  const standing =
    game.status === 'lost' ? dailyText.done : hasWon(game) ? dailyText.won : dailyText.soFar;
  return standing({ result: figuresOf(game) });
}

export function dailyStatus({ game }: Daily): string {
  if (!game?.moveCount) return statusText.new();
  return game.status === 'playing' ? statusText.underWay() : statusText.done();
}

/** Its line among the things to practise, before and after the store has been read. */
export function dailyRow(daily: Daily | undefined): {
  readonly title: string;
  readonly note: string;
  readonly status: string | undefined;
} {
  const count = daily?.streak.current ?? 0;
  return {
    title: commonText.dailyDeal(),
    note: sentences(dailyText.note(), count > 0 && dailyText.streakNote({ count })),
    status: daily && dailyStatus(daily),
  };
}

/** What `playDaily` would do. */
export function dailyAction({ game }: Daily): string {
  if (!game?.moveCount) return dailyText.play();
  return game.status === 'lost' ? dailyText.see() : dailyText.playOn();
}

/** The deal on the board, whatever its day, or else today's. */
export function sharedDeal({ game, inPlay }: Daily): GameSummary | undefined {
  return [inPlay, game].find((deal) => deal?.moveCount);
}

export function shareLine(daily: Daily): string | undefined {
  const { streak, today, repeated } = daily;
  const shared = sharedDeal(daily);
  const date = shared?.notes.daily?.date;
  if (!shared || !date) return undefined;
  return tags(
    dailyText.share({ date, result: figuresOf(shared) }),
    shared.status === 'playing' && dailyText.going(),
    shared.assisted && (originOf(shared) === 'ai' ? dailyText.withAi() : kindText.assisted()),
    repeated.includes(date) && dailyText.repeat(),
    date === today.date && streak.current > 1 && dailyText.streak({ count: streak.current }),
  );
}
