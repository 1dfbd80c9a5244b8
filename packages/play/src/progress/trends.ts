import { dayAt } from '../model/clock.ts';
import { findingsOf } from '../model/games.ts';
import type { GameSummary } from '../model/types.ts';
import { formatCount } from '../words/numbers.ts';
import { formatAccuracy } from '../words/reviews.ts';

/** So many of the latest games are set against as many before them. */
const RECENT = 10;

/** A chart of one figure, game by game. */
export interface Trend {
  readonly title: string;
  /** From 0 to 1 of `top`. Each is the mean of a run of games, where there are more than fit. */
  readonly bars: readonly number[];
  readonly top: string;
  /** The dates of its first game and its last. */
  readonly from: string;
  readonly to: string;
  /** Which way it is going, for those who cannot see the bars too. */
  readonly summary: string;
}

interface Measure {
  readonly title: string;
  readonly of: (game: GameSummary) => number | null | undefined;
  readonly format: (value: number) => string;
  readonly top?: number;
}

const MEASURES: readonly Measure[] = [
  { title: 'Score', of: ({ score }) => score, format: formatScore },
  { title: 'Accuracy', of: (game) => findingsOf(game)?.accuracy, format: formatAccuracy, top: 100 },
];

export function formatScore(score: number): string {
  return formatCount(Math.round(score));
}

export function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

/** Scores and accuracy, where any game has them, in at most `columns` bars each. */
export function trendsOf(finished: readonly GameSummary[], columns: number): Trend[] {
  return MEASURES.flatMap(({ title, of, format, top: fixedTop }) => {
    const games = finished.filter((game) => typeof of(game) === 'number');
    if (games.length === 0) return [];
    const values = games.map((game) => of(game) ?? 0);
    const count = Math.min(columns, values.length);
    const edge = (bar: number): number => Math.floor((bar * values.length) / count);
    const means = Array.from(
      { length: count },
      (_, bar) => meanOf(values.slice(edge(bar), edge(bar + 1))) ?? 0,
    );
    const top = fixedTop ?? Math.max(1, ...means);
    const [from, to] = [games[0], games[games.length - 1]].map(
      ({ savedAt }) => dayAt(savedAt).date,
    );
    return {
      title: count < values.length ? `${title}, in means of a few games` : title,
      bars: means.map((mean) => mean / top),
      top: format(top),
      from,
      to,
      summary: describeTrend(values, format),
    };
  });
}

function describeTrend(values: readonly number[], format: Measure['format']): string {
  if (values.length === 1) return `One game: ${format(values[0])}.`;
  const span = Math.min(RECENT, values.length >> 1);
  const [now, before] = [values.slice(-span), values.slice(-2 * span, -span)].map(
    (run) => meanOf(run) ?? 0,
  );
  const recent = `Last ${span > 1 ? `${span} average` : 'game:'} ${format(now)}`;
  if (format(now) === format(before)) return `${recent}, as before.`;
  return `${recent}, ${now > before ? 'up' : 'down'} from ${format(before)}.`;
}
