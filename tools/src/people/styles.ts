// What scripted people like in a board. They build toward the top left.
import { pick } from '../seeds.ts';

/** The weights of what a person sees. Any that is left out counts for nothing. */
export interface Style {
  /** How much a cell, by row and column, counts for less than the corner, in doublings. */
  readonly place?: (y: number, x: number, cols: number) => number;
  /** A cell that is free. */
  readonly room?: number;
  /** Against lines that rise and fall, and against unlike neighbours. */
  readonly order?: number;
  readonly smoothness?: number;
  readonly corner?: number;
  /** The points of the move itself. */
  readonly greed?: number;
  /** For up, right, down and left. */
  readonly habit: readonly number[];
}

const CORNERING = [0.3, -0.5, -3, 0.4];
const snaking: Style['place'] = (y, x, cols) => (y * cols + (y % 2 ? cols - 1 - x : x)) * 0.6;

/** The networks and the coach's models learn from these. */
export const KNOWN_STYLES = {
  'left first': { habit: [8, -8, -24, 24] },
  'in turn': { habit: [8, -8, -24, 8] },
  greedy: { greed: 1, habit: [4, -4, -12, 4] },
  wanderer: { room: 1.5, greed: 0.5, smoothness: 0.15, habit: [0, 0, 0, 0] },
  snake: { place: snaking, room: 0.6, habit: CORNERING },
  corner: { place: (y, x) => y + x, room: 1, smoothness: 0.1, habit: [0.3, -1, -1, 0.3] },
  block: {
    place: (y, x) => (x > 2 ? 4 + y : 0.8 * x + 1.4 * y),
    room: 1,
    order: 0.3,
    habit: CORNERING,
  },
  tidy: { room: 1.2, order: 1, smoothness: 0.25, corner: 5, habit: CORNERING },
  neat: { place: snaking, room: 1.5, order: 0.6, smoothness: 0.3, habit: [0, 0, -1, 0] },
} satisfies Record<string, Style>;

/** Each trait is from any known style, in another strength, so that a model cannot learn a few by heart. */
export function someBlend(random: () => number): Style {
  const some = (): Style => pick<Style>(Object.values(KNOWN_STYLES), random);
  const strength = (): number => 4 ** (random() - 0.5);
  const { place } = some();
  const [steepness, firmness] = [strength(), strength()];
  const { habit } =
    random() < 0.1 ? some() : pick<Style>(Object.values(KNOWN_STYLES).slice(3), random);
  return {
    ...(place && { place: (y, x, cols) => steepness * place(y, x, cols) }),
    room: (some().room ?? 0.3) * strength(),
    order: (some().order ?? (place ? 0 : 0.5)) * strength(),
    smoothness: (some().smoothness ?? 0) * strength(),
    corner: (some().corner ?? 0) * strength(),
    greed: (some().greed ?? 0) * strength(),
    habit: habit.map((liking) => liking * firmness),
  };
}

/** Only benchmarks use these, so that they test what was learned on players who taught none of it. */
export const UNSEEN_STYLES = {
  'top row': {
    place: (y, x) => 2.5 * y + 0.3 * x,
    room: 0.8,
    smoothness: 0.2,
    habit: [0.5, 0, -6, 0],
  },
  smooth: { room: 0.7, smoothness: 0.6, corner: 8, greed: 0.2, habit: [0, -0.3, -2, 0] },
  orderly: { room: 2, order: 1.5, habit: [0, 0, 0, 0] },
  hasty: { place: (y, x) => 1.5 * Math.max(y, x), greed: 1, order: 0.3, habit: [1, -1, -4, 1] },
} satisfies Record<string, Style>;
