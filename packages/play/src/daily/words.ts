import { hasWon } from '../model/games.ts';
import { originOf } from '../model/own-play.ts';
import type { GameSummary } from '../model/types.ts';
import { counted } from '../words/numbers.ts';
import { type Daily, MOVES_TO_EARN } from './daily.ts';
import type { Streak } from './streak.ts';

export const DAILY_RULES =
  'Everyone starts from the same board today, and the same moves bring the same tiles. ' +
  `A day joins your streak after ${MOVES_TO_EARN} moves of your own.`;

function describeResult({ score, maxTile, moveCount }: GameSummary): string {
  return `${counted(score, 'point')}, tile ${maxTile}, ${counted(moveCount, 'move')}`;
}

export function describeStreak({ current, longest }: Streak): string {
  const streak = current > 0 ? `${current}-day streak` : 'No streak';
  if (longest === 0) return `${streak} yet`;
  return longest > current ? `${streak}; your longest was ${counted(longest, 'day')}` : streak;
}

/** How today's deal stands. */
export function describeDaily({ game, week }: Daily): string {
  if (!game?.moveCount) {
    return week.at(-1)?.earned ? 'Today counts already.' : 'Not played yet today.';
  }
  if (game.status !== 'lost') return `${hasWon(game) ? 'Won' : 'So far'}: ${describeResult(game)}.`;
  return `Done: ${describeResult(game)}. A new deal comes at midnight.`;
}

/** Its line among the things to practise, before and after the store has been read. */
export function dailyRow(daily: Daily | undefined): {
  readonly title: string;
  readonly note: string;
  readonly status: string | undefined;
} {
  const streak = daily?.streak.current ? ` ${daily.streak.current}-day streak.` : '';
  const { moveCount = 0, status } = daily?.game ?? {};
  return {
    title: 'Daily deal',
    note: `The same tiles for everyone today.${streak}`,
    status: daily && (moveCount === 0 ? 'new' : status === 'playing' ? 'under way' : 'done'),
  };
}

/** What `playDaily` would do. */
export function dailyAction({ game }: Daily): string {
  if (!game?.moveCount) return 'Play today’s deal';
  return game.status === 'lost' ? 'See the board' : 'Play on';
}

/** The deal on the board, whatever its day, or else today's. */
export function sharedDeal({ game, inPlay }: Daily): GameSummary | undefined {
  return [inPlay, game].find((deal) => deal?.moveCount);
}

export function shareLine(daily: Daily): string | undefined {
  const { streak } = daily;
  const shared = sharedDeal(daily);
  if (!shared) return undefined;
  const parts = [
    `Kibitz daily ${shared.notes.daily?.date}: ${describeResult(shared)}`,
    shared.status === 'playing' && 'still going',
    shared.assisted && (originOf(shared) === 'ai' ? 'with the AI' : 'assisted'),
    streak.current > 1 && `${streak.current}-day streak`,
  ];
  return parts.filter(Boolean).join(' · ');
}
