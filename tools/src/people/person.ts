import { DIRECTIONS, type Game, type Size } from '@kibitz/engine';
import { pick, seededRandom } from '../seeds.ts';
import { addTile, cellsOf, type Shape, shapeOf, slideInto } from './board.ts';
import { KNOWN_STYLES, type Style } from './styles.ts';

/** A script that stands in for a person. */
export interface Person {
  readonly style: Style;
  /** The slides that it plans. It ignores the tiles to come, unless it is wary. */
  readonly slides: number;
  /** With this few empty cells, it tries a 2 in each. */
  readonly waryFrom: number;
  /** How much it misjudges a move, and the share of its moves that are made at random. */
  readonly noise: number;
  readonly lapses: number;
}

export function somePerson(
  random: () => number,
  styles: Record<string, Style> = KNOWN_STYLES,
): Person {
  return {
    style: pick(Object.values(styles), random),
    slides: pick([1, 1, 2, 2, 2, 3], random),
    waryFrom: pick([0, 0, 2, 4], random),
    noise: pick([0.1, 0.5, 1, 2], random),
    lapses: pick([0, 0, 0, 0.002, 0.01, 0.05], random),
  };
}

const DEAD = -60;
const PLACE_WEIGHT = 30;

/** Gives a person's move on a board of exponents, as an index of `DIRECTIONS`, or -1 if there is none. */
export type Mover = (cells: Uint8Array, random: () => number) => number;

function likingOf(style: Style, shape: Shape): (cells: Uint8Array) => number {
  const { place, room = 0, order = 0, smoothness = 0, corner = 0 } = style;
  const { rows, cols, lines } = shape;
  const weights = Float64Array.from({ length: rows * cols }, (_, cell) =>
    place ? 2 ** -place(Math.floor(cell / cols), cell % cols, cols) : 0,
  );
  const allLines = order || smoothness ? [...lines[0], ...lines[3]] : [];
  return (cells) => {
    let [placed, sum, empty, largest, zigzag, steps] = [0, 0, 0, 0, 0, 0];
    for (let cell = 0; cell < cells.length; cell++) {
      const tile = cells[cell];
      if (tile === 0) empty++;
      largest = Math.max(largest, tile);
      placed += weights[cell] * (1 << tile);
      sum += 1 << tile;
    }
    for (const line of allLines) {
      let [last, rises, falls] = [0, 0, 0];
      for (const cell of line) {
        const tile = cells[cell];
        if (tile === 0) continue;
        if (last > 0 && tile > last) rises += tile - last;
        if (last > 0 && tile < last) falls += last - tile;
        last = tile;
      }
      zigzag += Math.min(rises, falls);
      steps += rises + falls;
    }
    const inPlace = (PLACE_WEIGHT * placed) / Math.sqrt(16 * sum);
    const cornered = cells[0] === largest ? corner : 0;
    return inPlace + room * empty + cornered - order * zigzag - smoothness * steps;
  };
}

export function moverFor({ style, slides, waryFrom, noise, lapses }: Person, size: Size): Mover {
  const shape = shapeOf(size);
  const liking = likingOf(style, shape);
  const boards = Array.from({ length: slides + 2 }, () => new Uint8Array(size.rows * size.cols));

  function planned(cells: Uint8Array, left: number, ifStuck: number): number {
    let most = Number.NEGATIVE_INFINITY;
    const next = boards[left];
    for (let direction = 0; direction < 4; direction++) {
      if (slideInto(next, cells, shape, direction) < 0) continue;
      const worth = left > 1 ? Math.max(liking(next), planned(next, left - 1, DEAD)) : liking(next);
      most = Math.max(most, worth);
    }
    return Number.isFinite(most) ? most : ifStuck;
  }

  function worthOf(moved: Uint8Array): number {
    const now = liking(moved);
    let [empty, sum] = [0, 0];
    for (const tile of moved) if (tile === 0) empty++;
    if (empty > waryFrom)
      return slides > 1 ? 0.3 * now + 0.7 * planned(moved, slides - 1, now) : now;
    for (let cell = 0; cell < moved.length; cell++) {
      if (moved[cell] > 0) continue;
      moved[cell] = 1;
      sum += planned(moved, Math.max(slides - 1, 1), now + DEAD);
      moved[cell] = 0;
    }
    return 0.3 * now + (0.7 * sum) / empty + (style.room ?? 0);
  }

  return (cells, random) => {
    const isLapse = random() < lapses;
    const moved = boards[slides + 1];
    let [best, most] = [-1, Number.NEGATIVE_INFINITY];
    for (let direction = 0; direction < 4; direction++) {
      const gained = slideInto(moved, cells, shape, direction);
      if (gained < 0) continue;
      const greed = (style.greed ?? 0) * Math.log2(1 + gained);
      const worth = isLapse ? 0 : worthOf(moved) + greed + style.habit[direction];
      const felt = worth + noise * (random() - 0.5);
      if (felt > most) [best, most] = [direction, felt];
    }
    return best;
  };
}

/** Plays on from a board just after a move, until it is lost or has a tile. It changes `cells`. */
export function playOut(
  mover: Mover,
  cells: Uint8Array,
  { size, fourRate, until }: { size: Size; fourRate: number; until: number },
  random: () => number,
): { isBuilt: boolean; gained: number } {
  const shape = shapeOf(size);
  const [moved, exponent] = [cells.slice(), Math.log2(until)];
  for (let gained = 0; ; ) {
    if (cells.includes(exponent)) return { isBuilt: true, gained };
    addTile(cells, fourRate, random);
    const direction = mover(cells, random);
    if (direction < 0) return { isBuilt: false, gained };
    gained += slideInto(moved, cells, shape, direction);
    cells.set(moved);
  }
}

/** The median score of some games. */
export function skillOf(
  mover: Mover,
  { size, fourRate }: { size: Size; fourRate: number },
  games: number,
  random: () => number,
): number {
  const rules = { size, fourRate, until: 2 ** 20 };
  const scores = Array.from({ length: games }, () => {
    const cells = new Uint8Array(size.rows * size.cols);
    addTile(cells, fourRate, random);
    return playOut(mover, cells, rules, random).gained;
  });
  return scores.sort((a, b) => a - b)[games >> 1];
}

export function playAs(person: Person, start: Game): Game {
  const mover = moverFor(person, start.settings.size);
  const random = seededRandom(start.settings.seed);
  let game = start;
  while (game.status === 'playing')
    game = game.move(DIRECTIONS[mover(cellsOf(game.board), random)]);
  return game;
}
