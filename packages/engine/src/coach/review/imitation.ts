// A scripted player who moves as the player of one game did. It scores each move by the board that it
// leaves and by the best slide after that, with weights fitted to the game's own moves.
import { faceValue, type Grid, sumOf } from '../../board/grid.ts';
import type { Mover } from '../../board/mover.ts';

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
  /** Those of each board that one more slide leaves. */
  readonly next: readonly (readonly number[])[];
}

/** Before any fitting it likes room, order, merges, and large tiles where the player kept them. */
const FIRST_LIKING = [0.5, 0.2, -0.3, -0.3, 0.1, 0.5, 0.5];
const EPOCHS = 12;

/** `homes` is the mean share of the board's sum that the player kept in each cell. */
function traitsOf({ cols, cells }: Grid, gained: number, homes: readonly number[]): number[] {
  let [empty, sum, placed, spread, steps, zigzag] = [0, 0, 0, 0, 0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    const value = faceValue(cells[cell]);
    if (value === 0) empty++;
    sum += value;
    placed += value * homes[cell];
    spread += value * Math.sqrt(homes[cell]);
  }
  const rows = cells.length / cols;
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
  const gain = 32 - Math.clz32(gained);
  return [
    empty,
    Math.min(empty, 2),
    zigzag / 2,
    steps / 4,
    gain / 2,
    placed * scale,
    spread * scale,
  ];
}

function dot(weights: readonly number[], from: number, traits: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < traits.length; at++) sum += weights[from + at] * traits[at];
  return sum;
}

export function imitate(slide: Mover['slide'], decisions: readonly Decision[]): Imitation {
  const homes = Array.from(decisions[0].grid.cells, () => 0);
  for (const { grid } of decisions) {
    const whole = sumOf(grid) * decisions.length;
    for (const [cell, tile] of grid.cells.entries()) homes[cell] += faceValue(tile) / whole;
  }

  function optionsOn(grid: Grid): Option[] {
    const options: Option[] = [];
    for (let direction = 0; direction < 4; direction++) {
      const first = slide(grid, direction);
      if (!first) continue;
      const next: number[][] = [];
      for (let again = 0; again < 4; again++) {
        const second = slide(first.grid, again);
        if (second) next.push(traitsOf(second.grid, second.gained, homes));
      }
      options.push({
        direction,
        after: first.grid,
        traits: traitsOf(first.grid, first.gained, homes),
        next,
      });
    }
    return options;
  }

  // A weight for each trait now, for each after the next slide, and for each direction.
  const width = FIRST_LIKING.length;
  const weights = [...FIRST_LIKING, ...FIRST_LIKING, 0, 0, 0, 0];
  const plannedOf = ({ traits, next }: Option): readonly number[] =>
    next.reduce(
      (best, each) => (dot(weights, width, each) > dot(weights, width, best) ? each : best),
      next[0] ?? traits,
    );
  const scoreOf = (option: Option): number =>
    dot(weights, 0, option.traits) +
    dot(weights, width, plannedOf(option)) +
    weights[2 * width + option.direction];

  // A softmax over the scores, fitted by AdaGrad.
  const choices = decisions.map(({ grid }) => optionsOn(grid));
  const squares = weights.map(() => 1);
  for (let step = 0; step < EPOCHS * choices.length; step++) {
    const [options, { direction }] = [
      choices[step % choices.length],
      decisions[step % choices.length],
    ];
    const scores = options.map(scoreOf);
    const top = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - top));
    const total = odds.reduce((sum, each) => sum + each);
    const gradient = weights.map(() => 0);
    for (const [at, option] of options.entries()) {
      const error = Number(option.direction === direction) - odds[at] / total;
      const planned = plannedOf(option);
      for (let trait = 0; trait < width; trait++) {
        gradient[trait] += error * option.traits[trait];
        gradient[width + trait] += error * planned[trait];
      }
      gradient[2 * width + option.direction] += error;
    }
    for (let at = 0; at < weights.length; at++) {
      squares[at] += gradient[at] ** 2;
      weights[at] += (0.5 * gradient[at]) / Math.sqrt(squares[at]);
    }
  }

  return (grid, random) => {
    let [chosen, most]: [Grid | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
    for (const option of optionsOn(grid)) {
      const felt = scoreOf(option) + 2 * random();
      if (felt > most) [chosen, most] = [option.after, felt];
    }
    return chosen;
  };
}
