// A scripted player who moves as the player of one game did. It scores each move by its direction, the
// board that it leaves and the best slide after that, with weights fitted to the game's own moves.
import { faceValue, type Grid, sumOf } from '../../board/grid.ts';
import type { Mover } from '../../board/mover.ts';
import { DIRECTIONS } from '../../board/types.ts';

export interface Decision {
  readonly grid: Grid;
  /** An index into `DIRECTIONS`. */
  readonly direction: number;
}

/** Gives the board that its move leaves, or nothing where no move is left. */
export type Imitation = (grid: Grid, random: () => number) => Grid | undefined;

interface Option {
  readonly direction: number;
  readonly after: Grid;
  readonly traits: readonly number[];
}

const TRAITS = 7;

/** `homes` is the mean share of the board's sum that the player kept in each cell. */
function traitsOf({ rows, cols, cells }: Grid, gained: number, homes: Float64Array): number[] {
  let [empty, sum, placed, spread, steps, zigzag] = [0, 0, 0, 0, 0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    const value = faceValue(cells[cell]);
    if (value === 0) empty++;
    sum += value;
    placed += value * homes[cell];
    spread += value * Math.sqrt(homes[cell]);
  }
  for (let line = 0; line < rows + cols; line++) {
    const step = line < rows ? 1 : cols;
    const first = line < rows ? line * cols : line - rows;
    const end = line < rows ? first + cols : cells.length;
    let [last, rises, falls] = [0, 0, 0];
    for (let cell = first; cell < end; cell += step) {
      if (cells[cell] === 0) continue;
      if (last > 0 && cells[cell] > last) rises += cells[cell] - last;
      else if (last > 0) falls += last - cells[cell];
      last = cells[cell];
    }
    steps += rises + falls;
    zigzag += Math.min(rises, falls);
  }
  const scale = 4 / Math.sqrt(sum);
  const gain = (32 - Math.clz32(gained)) / 2;
  return [empty, Math.min(empty, 2), zigzag / 2, steps / 4, gain, placed * scale, spread * scale];
}

export function imitate(slide: Mover['slide'], decisions: readonly Decision[]): Imitation {
  const homes = new Float64Array(decisions[0].grid.cells.length);
  for (const { grid } of decisions) {
    const whole = sumOf(grid) * decisions.length;
    for (const [cell, tile] of grid.cells.entries()) homes[cell] += faceValue(tile) / whole;
  }
  // A weight for each trait now, for each after the next slide, and for each direction.
  const weights = new Float64Array(2 * TRAITS + DIRECTIONS.length);

  function optionsOn(grid: Grid): Option[] {
    const options: Option[] = [];
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const slid = slide(grid, direction);
      if (!slid) continue;
      options.push({
        direction,
        after: slid.grid,
        traits: traitsOf(slid.grid, slid.gained, homes),
      });
    }
    return options;
  }

  function weigh({ traits }: Option, from: number): number {
    let sum = 0;
    for (let at = 0; at < TRAITS; at++) sum += weights[from + at] * traits[at];
    return sum;
  }

  const planAfter = (option: Option, next = optionsOn(option.after)): Option =>
    next.reduce((a, b) => (weigh(b, TRAITS) > weigh(a, TRAITS) ? b : a), next[0] ?? option);
  const scoreOf = (option: Option, plan: Option): number =>
    weigh(option, 0) + weigh(plan, TRAITS) + weights[2 * TRAITS + option.direction];

  // A softmax over the scores, fitted by AdaGrad. More than three rounds gain nothing.
  const choices = decisions.map(({ grid, direction }) => {
    const options = optionsOn(grid);
    return { direction, options, nexts: options.map(({ after }) => optionsOn(after)) };
  });
  const squares = weights.map(() => 1);
  for (const { direction, options, nexts } of [...choices, ...choices, ...choices]) {
    const plans = options.map((option, at) => planAfter(option, nexts[at]));
    const scores = options.map((option, at) => scoreOf(option, plans[at]));
    const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
    const total = odds.reduce((sum, each) => sum + each);
    const gradient = new Float64Array(weights.length);
    for (const [at, option] of options.entries()) {
      const error = Number(option.direction === direction) - odds[at] / total;
      for (let trait = 0; trait < TRAITS; trait++) {
        gradient[trait] += error * option.traits[trait];
        gradient[TRAITS + trait] += error * plans[at].traits[trait];
      }
      gradient[2 * TRAITS + option.direction] += error;
    }
    for (let at = 0; at < weights.length; at++) {
      squares[at] += gradient[at] ** 2;
      weights[at] += (0.5 * gradient[at]) / Math.sqrt(squares[at]);
    }
  }

  return (grid, random) => {
    let [chosen, most]: [Grid | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
    for (const option of optionsOn(grid)) {
      const felt = scoreOf(option, planAfter(option)) + 2 * random();
      if (felt > most) [chosen, most] = [option.after, felt];
    }
    return chosen;
  };
}
