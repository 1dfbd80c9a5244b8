// Whether `analyze`, `explain` and `gradeMove` tell one story of each move.
import {
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Board,
  createEngine,
  GRADES,
  isMistake,
  type RatedMove,
  skillShownBy,
} from '@kibitz/engine';
import { Command } from 'commander';
import { number } from '../flags.ts';
import { play, spreadOver } from '../games.ts';
import { peoplesGames } from './support/people.ts';

const BOARDS_PER_GAME = 150;

type Figures = Pick<RatedMove, 'stake' | 'reach' | 'yours' | 'builds'>;

const engine = await createEngine();
const tally = { moves: 0, twoGrades: 0, over5: 0, over15: 0, widest: 0, outOfOrder: 0, unheld: 0 };

function widestGap(answers: readonly Figures[]): number {
  const chances = answers.map(({ reach, yours, builds }) => [reach, yours, builds?.chance]);
  const gaps = chances[0].map((_, kind) => {
    const figures = chances.flatMap((each) => each[kind] ?? []);
    return Math.max(0, ...figures) - Math.min(1, ...figures);
  });
  return Math.max(...gaps);
}

async function compare(board: Board, options: AnalyzeOptions): Promise<void> {
  const plain = await engine.analyze(board, options);
  const { moves } = await engine.analyze(board, { ...options, explain: true });
  for (const [at, move] of moves.entries()) {
    const { direction, grade = 'best', stake } = move;
    const verdict = await engine.gradeMove(board, direction, options);
    const gap = widestGap([
      move,
      verdict,
      plain.moves.find((each) => each.direction === direction) ?? move,
    ]);
    const above = moves[Math.max(at - 1, 0)];
    const fall = stake?.tile ? (moves[0].stake?.value ?? 0) - stake.value : 0;
    tally.moves++;
    tally.twoGrades += Number(verdict.grade !== move.grade);
    tally.over5 += Number(gap > 0.05);
    tally.over15 += Number(gap > 0.15);
    tally.widest = Math.max(tally.widest, Math.round(100 * gap));
    tally.outOfOrder += Number(
      (stake?.value ?? 0) > (above.stake?.value ?? 0) ||
        GRADES.indexOf(grade) < GRADES.indexOf(above.grade ?? 'best'),
    );
    // Rounded to tenths, a fall of a little over 0.2 can read as 3 in 10.
    tally.unheld += Number(fall > (stake?.kind === 'yours' ? 0.2 : 0.29) && !isMistake(grade));
  }
}

async function run(files: string[], flags: { games: number; ai?: string }): Promise<void> {
  const games = flags.ai ? [] : peoplesGames(engine, files, flags.games);
  for (let seed = 1; flags.ai && seed <= flags.games; seed++) {
    const [rows, cols] = flags.ai.split('x').map(Number);
    games.push(
      await play(engine, engine.newGame({ size: { rows, cols }, goal: null, seed }), {
        randomShare: 0.003,
      }),
    );
  }
  for (const [at, game] of games.entries()) {
    const options = analyzeOptionsFor(game, at % 2 ? {} : { skill: skillShownBy(game) });
    for (const board of spreadOver(game, Math.min(game.moveCount, BOARDS_PER_GAME)))
      await compare(board, options);
  }
  const { moves, twoGrades, over5, over15, widest, outOfOrder, unheld } = tally;
  console.log(`\nOf ${moves} moves, half with a skill, ${twoGrades} have two grades.`);
  console.log(
    `Two chances: ${over5} over 5 points apart, and ${over15} over 15. The widest gap is ${widest}.`,
  );
  console.log(
    `${outOfOrder} read or are graded better than the move above, and ${unheld} fall 3 in 10 unheld.`,
  );
}

export const benchmark = new Command('agreement')
  .description('whether each way of asking gives a move the same grade and chances')
  .argument('[files...]', 'recorded games, in place of scripted ones')
  .option('--games <count>', 'of scripted people', number, 30)
  .option('--ai <shape>', 'take games of the AI with lapses instead, on a board such as 3x4')
  .action(run);
