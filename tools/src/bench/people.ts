// What the coach does for scripted people of styles that no fit has seen. The truth is from playing on.
import {
  analyzeOptionsFor,
  type Board,
  createEngine,
  DIRECTIONS,
  type Direction,
  type Engine,
  type Game,
  isMarkedDown,
  isMistake,
} from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { mean, sum } from 'simple-statistics';
import { lateBoard } from '../careless.ts';
import { number } from '../flags.ts';
import { cellsOf } from '../people/board.ts';
import { moverFor, type Person, playAs, playOut, skillOf } from '../people/person.ts';
import { UNSEEN_STYLES } from '../people/styles.ts';
import { seededRandom } from '../seeds.ts';
import { meanAndError } from '../statistics.ts';

const MINDS = [
  { slides: 1, waryFrom: 0, noise: 1, lapses: 0.005 },
  { slides: 2, waryFrom: 0, noise: 1, lapses: 0 },
  { slides: 3, waryFrom: 4, noise: 0.1, lapses: 0 },
];
/** It reaches 2048 in about a fifth of its games. */
const LEARNER = { ...MINDS[1], waryFrom: 2, style: UNSEEN_STYLES['top row'] };
/** Above 4×4 games are far longer, so there it is about as many as the apps go by. */
const GAMES_FOR_SKILL = { usual: 101, large: 21 };
/** The search for the costliest move: the plays from each rival, and how many go on to the next heat. */
const HEATS = [
  [15, 8],
  [60, 3],
  [150, 1],
];

interface Flags {
  readonly size: number;
  readonly fourRate: number;
  readonly scale: number;
}

interface Subject extends Flags {
  readonly name: string;
  readonly person: Person;
  readonly skill: number;
  /** The share of some plays in which it goes on from a move to build a tile. */
  truth(board: Board, direction: Direction, tile: number, plays: number): number;
}

const engine: Engine = await createEngine();
const random = seededRandom(1);
let seed = 1;

function* subjects(flags: Flags): Generator<Subject> {
  const { fourRate } = flags;
  const size = { rows: flags.size, cols: flags.size };
  for (const [name, style] of Object.entries(UNSEEN_STYLES)) {
    for (const person of MINDS.map((mind) => ({ ...mind, style }))) {
      const mover = moverFor(person, size);
      const truth: Subject['truth'] = (board, direction, until, plays) => {
        const after = engine.slide(board, direction)?.board ?? board;
        const rules = { size, fourRate, until };
        const play = (): number => Number(playOut(mover, cellsOf(after), rules, random).isBuilt);
        return mean(Array.from({ length: plays }, play));
      };
      yield {
        ...flags,
        name,
        person,
        skill: skillOf(
          mover,
          { size, fourRate },
          GAMES_FOR_SKILL[flags.size > 4 ? 'large' : 'usual'],
          random,
        ),
        truth,
      };
    }
  }
}

const gameOf = ({ person, size, fourRate }: Subject): Game =>
  playAs(person, engine.newGame({ size, fourRate, goal: null, seed: seed++ }));

/** Half the boards are from anywhere in a game, and half from near its end. */
async function chance(flags: Flags): Promise<void> {
  console.log("\nThe mean gap between a player's chance and 100 plays, in points");
  const byStyle = new Map<string, number[]>();
  for (const subject of subjects(flags)) {
    const { name, skill, fourRate, scale } = subject;
    const errors: number[] = [];
    for (let count = 0; count < 2 * Math.ceil(20 * scale); count++) {
      const game = gameOf(subject);
      const board =
        count % 2 ? lateBoard(game, random) : game.at(Math.floor(random() * game.moveCount)).board;
      const { moves, next = 0 } = await engine.analyze(board, { fourRate, skill });
      const { direction, yours = 0 } = moves[count % 3 ? 0 : moves.length - 1];
      errors.push(100 * (yours - subject.truth(board, direction, next, 100)));
    }
    const gaps = errors.map(Math.abs);
    console.log(
      `  ${name}, median ${skill}: ${meanAndError(gaps, 1)}; too high by ${mean(errors).toFixed(1)}`,
    );
    byStyle.set(name, [...(byStyle.get(name) ?? []), ...gaps]);
  }
  for (const [name, gaps] of byStyle) console.log(`  ${name}: ${meanAndError(gaps, 1)}`);
  const all = [...byStyle.values()].flat();
  const half = (parity: number): string =>
    meanAndError(
      all.filter((_, at) => at % 2 === parity),
      1,
    );
  console.log(
    `  all: ${meanAndError(all, 1)}; from anywhere ${half(0)}, and from near the end ${half(1)}`,
  );
}

/**
 * The costliest is chosen by one set of plays and measured by another, or luck would flatter it. Where
 * there is a mistake the key move must be one, so the costliest mistake is the most that it can cost.
 */
async function key(flags: Flags): Promise<void> {
  const costs = {
    key: [] as number[],
    mistake: [] as number[],
    'marked-down move': [] as number[],
  };
  for (const subject of subjects(flags)) {
    for (let count = 0; count < 10 * subject.scale; count++) {
      const game = gameOf(subject);
      const { moves, keyMove } = await engine.review(game, { skill: subject.skill });
      if (keyMove === undefined) continue;
      const costOf = (at: number, plays: number): number => {
        const { best, played, next = 0 } = moves[at];
        const { board } = game.at(at);
        return (
          100 *
          (subject.truth(board, best, next, plays) - subject.truth(board, played, next, plays))
        );
      };
      const costliestOf = (rivals: readonly number[]): number =>
        HEATS.reduce((left, [plays, kept]) => {
          if (left.length <= kept) return left;
          const tried = left.map((at) => ({ at, cost: costOf(at, plays) }));
          return tried
            .sort((a, b) => b.cost - a.cost)
            .slice(0, kept)
            .map(({ at }) => at);
        }, rivals)[0];
      const faults = [...moves.keys()].filter((at) => isMarkedDown(moves[at].grade));
      const mistakes = faults.filter((at) => isMistake(moves[at].grade));
      const costliest = costliestOf(faults);
      const isAllowed = mistakes.length === 0 || mistakes.includes(costliest);
      const chosen = [keyMove, isAllowed ? costliest : costliestOf(mistakes), costliest];
      const measured = new Map([...new Set(chosen)].map((at) => [at, costOf(at, 150)]));
      for (const [rank, list] of Object.values(costs).entries())
        list.push(measured.get(chosen[rank]) ?? 0);
    }
  }
  const { key: ofKey, ...others } = costs;
  console.log(`\nIn ${ofKey.length} lost games the key move cost ${meanAndError(ofKey)} points`);
  for (const [name, list] of Object.entries(others)) {
    const share = ((100 * sum(ofKey)) / sum(list)).toFixed(0);
    console.log(`  ${share}% of the costliest ${name}, which cost ${meanAndError(list)}`);
  }
}

async function warnings({ size, fourRate, scale }: Flags): Promise<void> {
  const mover = moverFor(LEARNER, { rows: size, cols: size });
  const games = 200 * scale;
  const [alone, heeding, counts]: number[][] = [[], [], []];
  for (let count = 0; count < games; count++) {
    let game = engine.newGame({ size, fourRate, seed: seed++ });
    alone.push(100 * Number(playAs(LEARNER, game).status === 'won'));
    let warned = 0;
    while (game.status === 'playing') {
      const wish = DIRECTIONS[mover(cellsOf(game.board), random)];
      const { grade, best } = await engine.gradeMove(game.board, wish, analyzeOptionsFor(game));
      if (isMistake(grade)) warned++;
      game = game.move(isMistake(grade) ? best : wish);
    }
    heeding.push(100 * Number(game.status === 'won'));
    counts.push(warned);
  }
  console.log(
    `\nOf ${games} games a script wins ${meanAndError(alone)}% alone, and ${meanAndError(heeding)}%` +
      ` if it heeds its ${meanAndError(counts, 1)} warnings a game`,
  );
}

const PARTS = { chance, key, warnings };

export const benchmark = new Command('people')
  .description("a player's own chance, the key move and the warnings, against playing on")
  .addArgument(new Argument('[parts...]', 'default: all').choices(Object.keys(PARTS)))
  .option('--size <side>', 'of the board', number, 4)
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
  .option('--scale <factor>', 'of the number of games', number, 1)
  .action(async (names: string[], flags: Flags) => {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length === 0 || names.includes(name)) await part(flags);
    }
  });
