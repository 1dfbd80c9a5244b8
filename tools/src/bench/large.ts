// Boards above 4×4: what the warnings do for careless players, and how long the AI lasts when it is crowded.
import {
  analyzeOptionsFor,
  type Board,
  createEngine,
  DIRECTIONS,
  type Game,
  isMistake,
  type Reason,
} from '@kibitz/engine';
import { Argument, Command } from 'commander';
import { sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { type Player, play } from '../games.ts';
import { cellsOf } from '../people/board.ts';
import { moverFor, type Person, playAs } from '../people/person.ts';
import { seededRandom } from '../seeds.ts';
import { meanAndError } from '../statistics.ts';
import { cpuTime } from './support/measure.ts';

interface Flags {
  readonly size: number;
  readonly games: number;
  readonly evaluator: 'auto' | 'heuristic';
}

/** It takes down or right, whichever it can, which no script that the network learned from does. */
const MASHER = { style: { habit: [-24, 8, 8, -8] }, slides: 1, waryFrom: 0, noise: 1 };
const SCRIPTS: Record<string, Person> = {
  'two keys': { ...MASHER, lapses: 0 },
  'a fifth at random': { ...MASHER, lapses: 0.2 },
  'all at random': { ...MASHER, lapses: 1 },
};
const ABOUT_NEXT_TILES: readonly Reason['kind'][] = [
  'loses',
  'risks-loss',
  'raises-risk',
  'risks-trap',
  'misses-win',
];

/** The cells that a late board has left, beside its chain of large tiles. */
const ROOM = [11, 12, 13];
/** A game that lasts this long has had twice the time that it takes to merge the chain. */
const MOST_MOVES = 1000;
const PLAYERS: readonly Player[] = [
  { evaluator: 'heuristic', level: 'fast' },
  { evaluator: 'auto', level: 'fast' },
  { evaluator: 'auto', level: 'normal' },
];

const engine = await createEngine();

async function warnings({ size, games, evaluator }: Flags): Promise<void> {
  console.log(`\nWins in ${games} games on ${size}×${size} under the rules 1024`);
  for (const [name, person] of Object.entries(SCRIPTS)) {
    const mover = moverFor(person, { rows: size, cols: size });
    const random = seededRandom(1);
    const [alone, heeding, counts]: number[][] = [[], [], []];
    let ofPosition = 0;
    for (let seed = 1; seed <= games; seed++) {
      let game = engine.newGame({ rules: '1024', size, seed });
      const options = analyzeOptionsFor(game, { evaluator });
      alone.push(100 * Number(playAs(person, game).status === 'won'));
      let warned = 0;
      while (game.status === 'playing') {
        const wish = DIRECTIONS[mover(cellsOf(game.board), random)];
        const { grade, best, reason } = await engine.gradeMove(game.board, wish, options);
        game = game.move(isMistake(grade) ? best : wish);
        if (!isMistake(grade)) continue;
        warned++;
        if (reason && !ABOUT_NEXT_TILES.includes(reason.kind)) ofPosition++;
      }
      heeding.push(100 * Number(game.status === 'won'));
      counts.push(warned);
    }
    console.log(
      `  ${name}: ${meanAndError(alone)}% alone, and ${meanAndError(heeding)}% heeding ${meanAndError(counts, 1)}` +
        ` warnings a game; ${ofPosition} of ${sum(counts)} had a reason about the position`,
    );
  }
}

/** A snake of tiles that fall to 1024, so the game must build another 1024 and then merge them all. */
function lateBoard(size: number, room: number): Board {
  const length = size * size - room;
  const tileAt = (place: number): number =>
    place < length ? 2 ** (9 + length - place) : place === size * size - 1 ? 2 : 0;
  const line = [...Array(size).keys()];
  return line.map((y) => line.map((x) => tileAt(y * size + (y % 2 ? size - 1 - x : x))));
}

async function late({ size, games }: Flags): Promise<void> {
  console.log(
    `\nFrom ${games} late boards with ${ROOM.join(', ')} free cells, for up to ${MOST_MOVES} moves`,
  );
  const isDone = ({ moveCount }: Game): boolean => moveCount === MOST_MOVES;
  for (const player of PLAYERS) {
    const ends: Game[] = [];
    const time = await cpuTime(async () => {
      for (let seed = 1; seed <= games; seed++) {
        const board = lateBoard(size, ROOM[seed % ROOM.length]);
        ends.push(await play(engine, engine.newGame({ board, goal: null, seed }), player, isDone));
      }
    });
    const moves = ends.map(({ moveCount }) => moveCount);
    const losses = ends.filter(({ status }) => status === 'lost').length;
    console.log(
      `  ${player.evaluator} at ${player.level}: ${meanAndError(moves)} moves, ${losses} lost,` +
        ` so ${Math.round(sum(moves) / losses)} moves a loss, at ${(time / sum(moves)).toFixed(3)} ms a move`,
    );
    for (const [at, room] of ROOM.entries()) {
      const tries = ends.filter(({ settings }) => settings.seed % ROOM.length === at);
      const tile = 2 * Math.max(...lateBoard(size, room).flat());
      const built = tries.filter(({ maxTile }) => maxTile >= tile).length;
      console.log(`    ${built} of ${tries.length} built ${tile}`);
    }
  }
}

const PARTS = { warnings, late };

export const benchmark = new Command('large')
  .description('warnings for careless players, and survival on crowded boards, above 4×4')
  .addArgument(new Argument('[parts...]', 'default: all').choices(Object.keys(PARTS)))
  .option('--size <side>', 'of the board', number, 5)
  .option('--games <count>', 'for each script or player', number, 60)
  .option('--evaluator <name>', 'that warns: auto or heuristic', 'auto')
  .action(async (names: string[], flags: Flags) => {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length === 0 || names.includes(name)) await part(flags);
    }
  });
