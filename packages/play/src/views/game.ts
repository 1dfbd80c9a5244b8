// What there is to show of the game on the board. What the coach says is in `advice.ts`, which the
// page loads only once it is asked for.

import type { Game, Grade } from '@kibitz/engine';
import { commonText, directionText } from '../catalogue/en/common.ts';
import { gameText, spokenText } from '../catalogue/en/game.ts';
import { linkText } from '../catalogue/en/links.ts';
import { sentences } from '../catalogue/join.ts';
import type { PlayState } from '../controller/types.ts';
import { dayAt, dayOf, systemClock } from '../model/clock.ts';
import { hasSteps } from '../model/games.ts';
import { isCoached } from '../model/settings.ts';
import type { Mark } from '../practice/types.ts';
import { describeStep } from '../words/moves.ts';
import { formatCount, formatSize, tileLabel } from '../words/numbers.ts';

export type Stat = readonly [label: string, value: string];

/** What is drawn on a board beside its tiles. */
export interface Markings {
  /** Moves to point out. One with no grade is advice. */
  readonly marks: readonly (Omit<Mark, 'grade'> & { readonly grade?: Grade })[];
  /** The cells that the coach's words are about. */
  readonly cells: readonly number[] | undefined;
}

export interface GameView extends Markings {
  readonly stats: Readonly<Record<'score' | 'best' | 'moves', Stat> & { goal?: Stat }>;
  /** How the game has ended. It goes before anything else that there is to say. */
  readonly ending: { readonly title: string; readonly text: string } | undefined;
  /** What to say where the coach says nothing. */
  readonly remark: string | undefined;
  readonly warnings: 'off' | 'waiting' | 'on';
}

export function markingsOf({
  hint,
  pending,
  held,
}: Pick<PlayState, 'hint' | 'pending'> & Partial<Pick<PlayState, 'held'>>): Markings {
  if (pending) return { marks: [], cells: undefined };
  const advised = hint?.best && { direction: hint.best, label: directionText[hint.best]() };
  const stopped = held && {
    direction: held.played,
    grade: held.grade,
    label: gameText.held({ name: directionText[held.played]() }),
  };
  return {
    marks: [advised, stopped].filter((mark) => mark !== undefined),
    cells: (held ?? hint?.moves.find(({ reason }) => reason))?.cells,
  };
}

/** Past the goal it is the next tile. A game that never had one shows none. */
function goalOf({ settings: { goal }, maxTile }: Game): Pick<GameView['stats'], 'goal'> {
  return goal === null
    ? {}
    : { goal: [gameText.goal(), tileLabel(Math.max(goal, 2 * maxTile), 6)] };
}

function endingOf({ status, score, maxTile, settings: { goal } }: Game): GameView['ending'] {
  if (status === 'playing') return undefined;
  // A win can be played on, so its score is not final.
  if (status === 'won') return { title: gameText.won(), text: spokenText.score({ score }) };
  const wonEarlier = goal !== null && maxTile >= goal && gameText.wonEarlier({ tile: goal });
  return { title: gameText.lost(), text: sentences(gameText.finalScore({ score }), wonEarlier) };
}

function remarkOf(
  state: PlayState,
  warnings: GameView['warnings'],
  now: number,
): string | undefined {
  const { game, change, thinking, aiMovesLeft: count, settings } = state;
  if (count === Number.POSITIVE_INFINITY) return gameText.autoplaying();
  if (change === 'ai' && !thinking && game.lastStep?.kind === 'move') {
    const move = game.lastStep.direction;
    return count > 0 ? gameText.aiPlayedOf({ move, count }) : gameText.aiPlayed({ move });
  }
  if (thinking || count > 0) return commonText.thinking();
  if (change === 'undo') return sentences(gameText.takenBack(), gameText.countsAsHelped());
  const date = earlierDealOf(state, now);
  if (date) return linkText.otherDay({ date });
  if (warnings !== 'off') return warnings === 'on' ? gameText.willWarn() : gameText.cannotWarn();
  if (game.moveCount === 0) return settings.coach ? gameText.dailyUnwarned() : gameText.howToMove();
  return change === 'resume' ? gameText.welcomeBack() : undefined;
}

export function viewGame(state: PlayState, now: number = systemClock.now()): GameView {
  const { game, best, canWarn, advising } = state;
  const warnings = !isCoached(state) || advising ? 'off' : canWarn ? 'on' : 'waiting';
  return {
    ...markingsOf(state),
    stats: {
      score: [commonText.score(), formatCount(game.score)],
      best: [game.assisted ? gameText.bestWithHelp() : commonText.best(), formatCount(best)],
      ...goalOf(game),
      moves: [commonText.moves(), formatCount(game.moveCount)],
    },
    ending: endingOf(game),
    remark: remarkOf(state, warnings, now),
    warnings,
  };
}

/** What has just happened on the board, for those who cannot see it. */
export function describeChange({ game, change, aiMovesLeft, pending }: PlayState): string {
  if (aiMovesLeft === Number.POSITIVE_INFINITY) return spokenText.autoplay();
  if (pending) return spokenText.pending({ move: pending.direction });
  const score = spokenText.score({ score: game.score });
  if (change === 'undo') return sentences(gameText.takenBack(), score);
  if (change === 'goal') return spokenText.playingOn();
  if (change === 'batch') return sentences(spokenText.aiStopped(), score);
  if (change === 'open' || change === 'resume')
    return sentences(spokenText.opened({ size: formatSize(game.settings.size) }), score);
  return describeStep(game);
}

function isVisit({ change, notes }: PlayState, now: number): boolean {
  // A page that was left open overnight is visited again without being loaded again.
  return change === 'resume' || (change === 'move' && dayOf(notes.playedAt ?? now) !== dayOf(now));
}

/** The date of the daily deal that the player has come back to, if its day is over. */
export function earlierDealOf(state: PlayState, now: number): string | undefined {
  const date = state.notes.daily?.date;
  return date && date < dayAt(now).date && isVisit(state, now) ? date : undefined;
}

/**
 * Whether the player has come back to no game under way: one that has ended, an untouched deal, or
 * an earlier day's.
 */
export function isIdleVisit(state: PlayState, now: number): boolean {
  const { game, advising } = state;
  if (advising || !isVisit(state, now)) return false;
  return game.status !== 'playing' || !hasSteps(game) || earlierDealOf(state, now) !== undefined;
}
