import { commonText } from '../catalogue/en/common.ts';
import { progressText } from '../catalogue/en/progress.ts';
import { dayAt } from '../model/clock.ts';
import { findingsOf } from '../model/games.ts';
import { showsSkill, skillOverTime } from '../model/skill.ts';
import type { GameSummary } from '../model/types.ts';
import type { EndgameResult } from '../practice/endgames/results.ts';
import { formatCount, formatRate } from '../words/numbers.ts';
import { formatAccuracy } from '../words/reviews.ts';

export interface EndgameProgress {
  readonly title: string;
  /** In order of play. */
  readonly results: readonly EndgameResult[];
}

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

interface Series {
  readonly title: string;
  /** In order of time. */
  readonly points: readonly { readonly at: number; readonly value: number }[];
  readonly format: (value: number) => string;
  readonly top?: number;
  readonly describe?: typeof describeMeans;
}

export function formatScore(score: number): string {
  return formatCount(Math.round(score));
}

export function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

/** No chart, where there is nothing to show. */
function chartOf(series: Series, columns: number): Trend[] {
  const { title, points, format, describe = describeMeans } = series;
  if (points.length === 0) return [];
  const values = points.map(({ value }) => value);
  const count = Math.min(columns, values.length);
  const edge = (bar: number): number => Math.floor((bar * values.length) / count);
  const means = Array.from(
    { length: count },
    (_, bar) => meanOf(values.slice(edge(bar), edge(bar + 1))) ?? 0,
  );
  const top = series.top ?? Math.max(1, ...means);
  const [from, to] = [points[0], points[points.length - 1]].map(({ at }) => dayAt(at).date);
  return [
    {
      title: count < values.length ? progressText.inMeans({ title }) : title,
      bars: means.map((mean) => mean / top),
      top: format(top),
      from,
      to,
      summary: describe(values, format),
    },
  ];
}

/** Scores, accuracy and skill, where the games have them, in at most `columns` bars each. */
export function trendsOf(finished: readonly GameSummary[], columns: number): Trend[] {
  const over = (values: readonly (number | null | undefined)[]): Series['points'] =>
    values.flatMap((value, game) =>
      typeof value === 'number' ? { at: finished[game].savedAt, value } : [],
    );
  const accuracies = finished.map((game) => findingsOf(game)?.accuracy);
  const skills = finished.every(showsSkill) ? skillOverTime(finished) : [];
  const all: Series[] = [
    {
      title: commonText.score(),
      points: over(finished.map(({ score }) => score)),
      format: formatScore,
    },
    { title: commonText.accuracy(), points: over(accuracies), format: formatAccuracy, top: 100 },
    {
      title: progressText.skill(),
      points: over(skills),
      format: formatScore,
      describe: describeSkill,
    },
  ];
  return all.flatMap((series) => chartOf(series, columns));
}

/** The match rate of each endgame that has been finished. */
export function endgameTrendsOf(endgames: readonly EndgameProgress[], columns: number): Trend[] {
  return endgames.flatMap(({ title, results }) => {
    const points = results.map(({ at, matched, scored }) => ({
      at,
      value: (100 * matched) / scored,
    }));
    const format = (rate: number): string => formatRate(rate / 100);
    return chartOf({ title: progressText.matchRate({ title }), points, format, top: 100 }, columns);
  });
}

function describeMeans(values: readonly number[], format: Series['format']): string {
  if (values.length === 1) return progressText.oneGame({ figure: format(values[0]) });
  const span = Math.min(RECENT, values.length >> 1);
  const [now, before] = [values.slice(-span), values.slice(-2 * span, -span)].map(
    (run) => meanOf(run) ?? 0,
  );
  const change =
    format(now) === format(before)
      ? progressText.same
      : now > before
        ? progressText.up
        : progressText.down;
  return change({ count: span, figure: format(now), before: format(before) });
}

/** Each figure already sums up the games before it. */
function describeSkill(values: readonly number[], format: Series['format']): string {
  const [now, before] = [
    values[values.length - 1],
    values[Math.max(values.length - 1 - RECENT, 0)],
  ];
  const change =
    now === before
      ? progressText.skillSame
      : now > before
        ? progressText.skillUp
        : progressText.skillDown;
  return change({ figure: format(now), before: format(before) });
}
