import {
  createEngine,
  type Direction,
  type Engine,
  type Game,
  isMistake,
  LEVELS,
  type Level,
} from '@kibitz/engine';
import { Command, Option } from 'commander';
import { mean, sum } from 'simple-statistics';
import { number } from '../flags.ts';
import { play } from '../games.ts';
import { givenAway } from '../solve/positions.ts';
import { SmallBoardSolver } from '../solve/small-board.ts';
import { meanAndError } from '../statistics.ts';
import { cpuTime } from './support/measure.ts';

const SIZES = [
  { rows: 2, cols: 4 },
  { rows: 3, cols: 3 },
];
/** Verdicts are judged on games with these shares of random moves. */
const RANDOM_SHARES = [0, 0.02, 0.1, 0.5];
const POSITIONS_A_GAME = 25;
/** A move that throws away this share of the points to come is bad, if this many are at stake. */
const BAD_SHARE = 0.25;
const LEAST_STAKE = 300;

interface Flags {
  readonly games: number;
  readonly levels: Level[];
  readonly fourRate: number;
  readonly evaluator: 'auto' | 'heuristic';
}

interface Trial {
  readonly engine: Engine;
  readonly solver: SmallBoardSolver;
  readonly starts: readonly Game[];
}

/** What each move gives away adds up to how far below perfect the mean score is, with no luck in it. */
async function strength({ engine, solver, starts }: Trial, flags: Flags): Promise<void> {
  const { levels, fourRate, evaluator } = flags;
  const perfect = solver.meanScore(fourRate);
  console.log(`  perfect play scores ${perfect.toFixed(0)}`);
  for (const level of levels) {
    const games: Game[] = [];
    const time = await cpuTime(async () => {
      for (const start of starts) games.push(await play(engine, start, { level, evaluator }));
    });
    const losses = games.map((game) =>
      sum(
        [...game.turns()].map((turn) => givenAway(solver.pointsAfter(turn.board), turn.direction)),
      ),
    );
    const share = (100 * (1 - mean(losses) / perfect)).toFixed(2);
    const moveTime = (time / sum(games.map(({ moveCount }) => moveCount))).toFixed(2);
    console.log(
      `  ${level}: gives away ${meanAndError(losses, 1)} points a game, so ${share}% of perfect;` +
        ` scored ${meanAndError(games.map(({ score }) => score))}; ${moveTime} ms a move`,
    );
  }
}

async function verdicts({ engine, solver, starts }: Trial, { evaluator }: Flags): Promise<void> {
  const condemned = { optimal: [] as boolean[], bad: [] as boolean[] };
  for (const [index, start] of starts.entries()) {
    const randomShare = RANDOM_SHARES[index % RANDOM_SHARES.length];
    const game = await play(engine, start, { randomShare });
    for (let step = 0; step < POSITIONS_A_GAME; step++) {
      const { board } = game.at(Math.floor(((step + 0.9) * game.moveCount) / POSITIONS_A_GAME));
      const values = solver.pointsAfter(board);
      const stake = Math.max(...Object.values(values));
      if (Object.keys(values).length < 2) continue;
      for (const move of Object.keys(values) as Direction[]) {
        const lost = givenAway(values, move);
        const isBad = stake >= LEAST_STAKE && lost >= BAD_SHARE * stake;
        if (lost > 0 && !isBad) continue;
        const { grade } = await engine.gradeMove(board, move, {
          fourRate: start.settings.fourRate,
          evaluator,
        });
        condemned[isBad ? 'bad' : 'optimal'].push(isMistake(grade));
      }
    }
  }
  for (const [kind, calls] of Object.entries(condemned)) {
    const count = calls.filter(Boolean).length;
    const share = ((100 * count) / calls.length).toFixed(2);
    console.log(
      `  ${kind} moves called a mistake or blunder: ${count} of ${calls.length}, ${share}%`,
    );
  }
}

async function run(flags: Flags): Promise<void> {
  const engine = await createEngine();
  const { games, fourRate } = flags;
  for (const size of SIZES) {
    console.log(`\n${size.rows}×${size.cols}, ${games} games`);
    const starts = Array.from({ length: games }, (_, at) =>
      engine.newGame({ size, goal: null, fourRate, seed: at + 1 }),
    );
    const trial = { engine, solver: new SmallBoardSolver(size, fourRate), starts };
    await strength(trial, flags);
    await verdicts(trial, flags);
  }
}

export const benchmark = new Command('small')
  .description('play and verdicts on 2×4 and 3×3, against perfect play')
  .option('--games <count>', 'for each board and level', number, 100)
  .addOption(new Option('--levels <levels...>').choices(LEVELS).default(['fast', 'normal']))
  .option('--four-rate <share>', 'the share of new tiles that are 4s', number, 0.1)
  .addOption(new Option('--evaluator <name>').choices(['auto', 'heuristic']).default('auto'))
  .action(run);
