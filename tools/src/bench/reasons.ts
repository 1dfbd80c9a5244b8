import { analyzeOptionsFor, createEngine, isMistake } from '@kibitz/engine';
import {
  BIT,
  causeOf,
  judge,
  neighboursOf,
  type Position,
  questionOf,
  swapped,
  winningBack,
} from '@kibitz/engine/internal';
import { Command } from 'commander';
import { mean } from 'simple-statistics';
import { number } from '../flags.ts';
import { pick, seededRandom } from '../seeds.ts';
import { meanAndError } from '../statistics.ts';
import { openStudy } from '../study.ts';
import { peoplesGames } from './support/people.ts';

/** Far more than the coach spends, so that a mend which only looked good at a glance is found out. */
const CHECKING_EFFORT = 12 * BIT;
const SHAMS = 6;

interface Check {
  readonly kind: string;
  /** The shares of the loss that the mend wins back, and that a swap of any two neighbours does. */
  readonly mend: number;
  readonly sham: number;
}

const random = seededRandom(1);
const bounded = (share: number): number => Math.min(Math.max(share, -1), 1);
const percent = (part: number, whole: number): string =>
  `${part} of ${whole}, ${((100 * part) / whole).toFixed(0)}%`;

function check(position: Position, played: string): Check | undefined {
  const judgement = judge(position).judgements.find(({ move }) => move.direction === played);
  const cause = judgement && causeOf(position, judgement);
  if (!judgement || !cause) return undefined;
  const shareOf = winningBack(position, judgement, CHECKING_EFFORT);
  const grid = position.after(judgement.move.direction);
  const swaps = [...grid.cells.keys()].flatMap((cell) =>
    neighboursOf(grid, cell)
      .filter((next) => grid.cells[next] < grid.cells[cell])
      .map((next) => swapped(grid, cell, next)),
  );
  const shams = Array.from({ length: SHAMS }, () => pick(swaps, random));
  return {
    kind: cause.reason.kind,
    mend: bounded(shareOf(cause.mended)),
    sham: mean(shams.map((sham) => bounded(shareOf((appraise) => appraise(sham))))),
  };
}

async function run(files: string[], { games }: { games: number }): Promise<void> {
  const engine = await createEngine();
  const study = await openStudy();
  const checks: Check[] = [];
  let [mistakes, reasons, hints, plans] = [0, 0, 0, 0];
  for (const game of peoplesGames(engine, files, games)) {
    const options = analyzeOptionsFor(game);
    const { moves } = await engine.review(game);
    for (const [at, { board, direction }] of [...game.turns()].entries()) {
      hints++;
      if ((await engine.analyze(board, { ...options, explain: true })).plan) plans++;
      if (!isMistake(moves[at].grade)) continue;
      mistakes++;
      if (moves[at].reason) reasons++;
      const checked = await study(questionOf(board, options), (position) =>
        check(position, direction),
      );
      if (checked) checks.push(checked);
    }
  }

  console.log(`\nHints that say what the move achieves: ${percent(plans, hints)}`);
  console.log(`Mistakes and blunders with a reason: ${percent(reasons, mistakes)}`);
  const halves = checks.filter(({ mend }) => mend >= 0.5).length;
  console.log(`Reasons that win back half the loss or more: ${percent(halves, checks.length)}`);
  console.log('Percent of the loss won back, counted from -100 to 100:');
  for (const kind of new Set(checks.map((each) => each.kind))) {
    const own = checks.filter((each) => each.kind === kind);
    const figure = (of: (each: Check) => number): string => {
      const shares = own.map((each) => 100 * of(each));
      return own.length > 1 ? meanAndError(shares) : shares[0].toFixed(0);
    };
    console.log(
      `  ${kind}, ${own.length}: ${figure(({ mend }) => mend)}; by a sham ${figure(({ sham }) => sham)}`,
    );
  }
}

export const benchmark = new Command('reasons')
  .description('whether hints and mistakes are explained, and each reason is the cause')
  .argument('[files...]', 'recorded games, in place of scripted ones')
  .option('--games <count>', 'of scripted people', number, 60)
  .action(run);
