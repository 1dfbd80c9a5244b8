import { type Evaluator, type GameSettings, type Level, printable } from '@kibitz/engine';
import { counted, formatCount, formatSize } from '@kibitz/play';
import { table } from '../text/table.ts';
import type { GameResult } from './game.ts';
import type { Statistics } from './statistics.ts';

const COLUMN_WIDTH = 12;

export interface Summary extends Statistics, Pick<GameSettings, 'size' | 'fourRate' | 'spawner'> {
  /** Over all threads, counting the moves of unfinished games too. */
  readonly movesPerSecond: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly threads: number;
  /** Null where a bot played, and was asked for no level. */
  readonly level: Level | null;
  readonly evaluator: Evaluator | null;
  readonly backend: 'wasm' | 'ts';
  /** The command whose moves were played. */
  readonly bot: string | undefined;
  readonly interrupted: boolean;
}

/** Turns a series into lines. `place` counts the games reported before this one. */
export interface Reporter {
  game(result: GameResult, place: number): string[];
  summary(summary: Summary): string[];
}

export const JSON_REPORTER: Reporter = {
  game: (result) => [JSON.stringify(result)],
  summary: (summary) => [JSON.stringify({ summary })],
};

function row(...cells: readonly (string | number)[]): string {
  return cells.map((cell) => ` ${cell}`.padStart(COLUMN_WIDTH)).join('');
}

function rounded(value: number): string {
  return formatCount(Math.round(value));
}

function percent(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

function scoreLines({ mean, standardError, median, reached }: Summary): string[] {
  if (mean === null || median === null) return [];
  const error = standardError === null ? '' : ` ± ${rounded(standardError)} (standard error)`;
  const shares = Object.entries(reached).map(([tile, share]) => [tile, percent(share)]);
  return [
    `Mean score ${rounded(mean)}${error}, median ${rounded(median)}`,
    '',
    ...table([['tile', 'reached in'], ...shares]),
  ];
}

export const TEXT_REPORTER: Reporter = {
  game: ({ seed, score, maxTile, moves }, place) => [
    ...(place === 0 ? [row('seed', 'score', 'top tile', 'moves')] : []),
    row(seed, formatCount(score), maxTile, formatCount(moves)),
  ],

  summary(summary): string[] {
    const { games, size, fourRate, spawner, level, evaluator, backend, bot, threads } = summary;
    const setting = [
      `${formatSize(size)}, ${percent(fourRate)} fours, ${spawner} tiles`,
      bot
        ? `bot: ${printable(bot)}`
        : `level ${level}${evaluator ? `, ${evaluator}` : ''}, ${backend}`,
    ];
    const cpu = bot ? '' : ` (${summary.cpuSeconds.toFixed(1)} s of CPU)`;
    return [
      '',
      ...(summary.interrupted ? ['Stopped early: the games left out may be the longer ones.'] : []),
      `${counted(games, 'game')} on ${setting.join('; ')}`,
      ...scoreLines(summary),
      '',
      `${rounded(summary.movesPerSecond)} moves a second on ${counted(threads, 'thread')}, ` +
        `for ${summary.seconds.toFixed(1)} s${cpu}`,
    ];
  },
};
