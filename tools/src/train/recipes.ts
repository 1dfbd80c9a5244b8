import type { DataPurpose } from '@kibitz/engine/internal';

/** How any network is trained. Shares and chances run from 0 to 1. */
export interface Basics {
  readonly rows: number;
  readonly cols: number;
  readonly fourRate: number;
  readonly stage: DataPurpose['stage'];
  /** The shipped file to go on from, or `none` for random weights. */
  readonly from: string;
  readonly millions: number;
  readonly rate: number;
  /** The weights are rounded as much as it takes to fit. */
  readonly megabytes: number;
  /** The units in use, of 64. A tiny board does as well with fewer, in a smaller file. */
  readonly units: number;
  /**
   * The last share of the run, in which a target is the mean over every new tile. That is slower,
   * and pays only on crowded boards, or once most has been learned.
   */
  readonly averaged: number;
  /** A loss that comes n moves from now counts as this to the power of n. */
  readonly discount: number;
  /** The share of seats for boards from scripted players' games. */
  readonly people: number;
}

/** For a board above 4×4. It learns from games with few 4s and with many, whatever its `fourRate`. */
export interface LargeRecipe extends Basics {
  /** The number of large tiles that a game begins with: its least and its most. */
  readonly chains: readonly [number, number];
}

/** For a board of up to 4×4. */
export interface Recipe extends Basics {
  /** Whether it knows stages: their floors, and the tables that teach it. */
  readonly isStaged: boolean;

  /** The largest tile of a game that begins in mid-game: its least and its most, as exponents. */
  readonly starts: readonly [number, number];
  /** The shares of games that begin tidy and scattered. The rest begin with two tiles. */
  readonly tidy: number;
  readonly scattered: number;
  /** The share of tidy starts that fill the first two columns. */
  readonly columns: number;
  /** The share of the other tidy starts that are blocks, and not snakes or other corners. */
  readonly block: number;
  /** With fewer tiles than this of 256 or more, a game is easy and teaches little. */
  readonly easyTiles: number;
  /** Each stretch's chance: to drop an easy game, to stumble, and to try a random move aside. */
  readonly leaveEasy: number;
  readonly stumble: number;
  readonly detour: number;
  /** The chance that a stretch which builds a 256 is played again. */
  readonly repeat: number;
}

const FOUR_BY_FOUR = {
  rows: 4,
  cols: 4,
  fourRate: 0.1,
  from: 'weights.bin',
  units: 64,
  averaged: 0,
  discount: 0.999,
  isStaged: false,
  repeat: 0,
  columns: 0,
  easyTiles: 4,
  leaveEasy: 0.025,
  stumble: 0.0025,
  detour: 0.25,
};

/** For any board smaller than 4×4. It predicts the points to come. */
export function smallRecipe(rows: number, cols: number): Recipe {
  const cells = rows * cols;
  return {
    rows,
    cols,
    fourRate: 0.1,
    stage: 'whole',
    from: 'none',
    millions: cells > 9 ? 300 : 80,
    rate: 0.015,
    megabytes: cells > 9 ? 5 : 0.99,
    units: cells > 9 ? 64 : 48,
    averaged: cells > 9 ? 0.5 : 1,
    discount: 1,
    isStaged: false,
    repeat: 0,
    starts: [Math.min(5, cells - 1), cells],
    tidy: 0.25,
    scattered: 0.15,
    columns: 0,
    block: 0.5,
    people: cells > 9 ? 0.06 : 0.15,
    easyTiles: 0,
    leaveEasy: 0,
    stumble: cells > 9 ? 0.005 : 0.03,
    detour: cells > 9 ? 0.5 : 1,
  };
}

/** By the name of the file that each makes. */
export const RECIPES: Record<string, Recipe | LargeRecipe> = {
  weights: {
    ...FOUR_BY_FOUR,
    stage: 'early',
    millions: 150,
    rate: 0.003,
    megabytes: 6,
    starts: [7, 14],
    tidy: 0.7,
    scattered: 0.1,
    block: 0.4,
    people: 0.3,
  },
  late: {
    ...FOUR_BY_FOUR,
    stage: 'late, by stages',
    from: 'late.bin',
    millions: 480,
    rate: 0.008,
    megabytes: 6,
    averaged: 1,
    // At 0.99 a broken block looks safe. With none, easy stages lose more than their floors hide.
    discount: 0.998,
    isStaged: true,
    repeat: 0.7,
    starts: [12, 16],
    tidy: 0.93,
    scattered: 0.07,
    block: 0.85,
    people: 0.04,
  },
  fours: {
    ...FOUR_BY_FOUR,
    fourRate: 0.5,
    stage: 'whole',
    from: 'fours.bin',
    millions: 280,
    // At 0.008 it gives up the corner, which is safer for a while and loses far more later.
    rate: 0.003,
    megabytes: 4.72,
    averaged: 0.25,
    starts: [10, 14],
    tidy: 0.75,
    scattered: 0.02,
    block: 0,
    people: 0.06,
  },
  '2x4': smallRecipe(2, 4),
  '3x3': smallRecipe(3, 3),
  '3x4': {
    ...smallRecipe(3, 4),
    from: '3x4.bin',
    millions: 110,
    rate: 0.005,
    averaged: 1,
    starts: [9, 12],
    tidy: 0.8,
    scattered: 0.05,
    // Strong players build this way from the start, and must be graded rightly.
    columns: 0.4,
    people: 0.06,
    stumble: 0.001,
    detour: 0.25,
  },
  '3x4-late': {
    ...smallRecipe(3, 4),
    stage: 'late',
    from: '3x4-late.bin',
    millions: 650,
    rate: 0.008,
    megabytes: 4,
    averaged: 0.4,
    starts: [11, 12],
    tidy: 0.92,
    scattered: 0.08,
    // Self-play never finds this style, which builds 4096 far more often.
    columns: 0.8,
    people: 0.04,
    stumble: 0.002,
    detour: 0.3,
  },
  '5x5': {
    rows: 5,
    cols: 5,
    fourRate: 0.1,
    stage: 'whole',
    from: '5x5.bin',
    millions: 330,
    rate: 0.012,
    megabytes: 3,
    units: 32,
    averaged: 0,
    discount: 0.99,
    people: 0.12,
    chains: [3, 18],
  },
};
