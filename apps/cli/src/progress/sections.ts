// The parts of a kind's progress as lines of text, for `kibitz stats` and the screen alike.
import {
  endgameTrendsOf,
  figuresOf,
  flawText,
  formatCount,
  formatOdds,
  type KindProgress,
  type Progress,
  progressText,
  type Trend,
  tileLabel,
  trendsOf,
} from '@kibitz/play';
import { blockOf } from '../review/bars.ts';

const CHART_HEIGHT = 5;
/** Room for a score of seven digits, and the axis. */
const MARGIN = 11;
const WIDEST_BAR = 3;
const LONGEST_SHARE = 24;

/** A title, and the lines under it. */
export type Section = readonly string[];

export function figuresLine(progress: KindProgress): string {
  return figuresOf(progress)
    .map((figure) => figure.join(' '))
    .join(' · ');
}

/** The charts, and then the lists. The charts fit `width`. */
export function sectionsOf(progress: KindProgress, width: number): Section[] {
  const charts = trendsOf(progress.finished, width - MARGIN).map((trend) => chart(trend, width));
  const lists = [tiles(progress), reasons(progress)].filter((section) => section.length > 1);
  return [...charts, ...lists];
}

export function endgameSections({ endgames }: Progress, width: number): Section[] {
  return endgameTrendsOf(endgames, width - MARGIN).map((trend) => chart(trend, width));
}

function chart({ title, bars, top, from, to, summary }: Trend, width: number): Section {
  const pitch = Math.min(WIDEST_BAR, Math.floor((width - MARGIN) / bars.length));
  const bar = (block: string): string => block.repeat(Math.max(1, pitch - 1)).padEnd(pitch);
  const rows = Array.from({ length: CHART_HEIGHT }, (_, row) => {
    const axis = row === 0 ? `${top} ┤` : '│'.padStart(top.length + 2);
    return (axis + bars.map((share) => bar(blockOf(share, CHART_HEIGHT, row))).join('')).trimEnd();
  });
  return [
    title,
    ...rows,
    '0 └'.padStart(top.length + 2) + '─'.repeat(pitch * bars.length),
    ' '.repeat(top.length + 2) + (from === to ? from : `${from} to ${to}`),
    ...(summary.length < width ? [summary] : summary.split(/(?<=,) /)),
  ];
}

function tiles(progress: KindProgress): Section {
  const rows = progress.tiles.map(({ tile, share }) => {
    const bar = '▇'.repeat(Math.ceil(share * LONGEST_SHARE));
    return `${tileLabel(tile, 5).padStart(5)} ${formatOdds(share).padStart(4)} ${bar}`;
  });
  return [progressText.tiles(), ...rows];
}

function reasons(progress: KindProgress): Section {
  const rows = progress.reasons.map(
    ({ reason, count }) => `${formatCount(count).padStart(5)} ${flawText[reason]()}`,
  );
  return [progressText.flaws(), ...rows];
}
