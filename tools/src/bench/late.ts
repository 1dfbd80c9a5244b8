import { type Board, createEngine, type Engine, twinWanted, writeBoardCode } from '@kibitz/engine';
import type { Study } from '@kibitz/engine/internal';
import { Command } from 'commander';
import { mean, sum } from 'simple-statistics';
import { playEndgame, someEndgame } from '../endgames.ts';
import { number } from '../flags.ts';
import { spreadOver } from '../games.ts';
import { pick, seededRandom } from '../seeds.ts';
import { meanAndError, standardError } from '../statistics.ts';
import { openStudy } from '../study.ts';
import { lateLuckOf } from './support/luck.ts';

interface Flags {
  readonly games: number;
  readonly boards: number;
  readonly plays: number;
  readonly seed: number;
}

const BOARDS_PER_GAME = 5;
const FAR_OFF = 5;
const FAST = { level: 'fast' } as const;

/** In points, for each legal move: its chance against the mean of the chances one move later. */
async function gapsToNextMove(engine: Engine, board: Board): Promise<number[]> {
  const twin = twinWanted(board);
  const gaps: number[] = [];
  for (const { direction, builds } of (await engine.analyze(board, FAST)).moves) {
    const moved = engine.slide(board, direction)?.board ?? board;
    if (twinWanted(moved) !== twin) continue;
    const later: number[] = [];
    for (const outcome of engine.outcomes(moved, 0.1)) {
      const { moves } = await engine.analyze(outcome.board, FAST);
      later.push(outcome.chance * (moves.at(0)?.builds?.chance ?? 0));
    }
    gaps.push(100 * Math.abs((builds?.chance ?? 0) - sum(later)));
  }
  return gaps;
}

/** In points: the best move's chance, less what comes of playing on, with the luck taken off. */
async function gapToPlay(
  engine: Engine,
  study: Study,
  board: Board,
  plays: number,
): Promise<{ gap: number; error: number }> {
  const shown = (await engine.analyze(board, FAST)).moves[0].builds?.chance ?? 0;
  const twin = twinWanted(board) ?? 0;
  const results: number[] = [];
  for (let seed = 1; seed <= plays; seed++) {
    const { end, isBuilt } = await playEndgame(engine, engine.newGame({ board, goal: null, seed }));
    const luck = await lateLuckOf(study, end, { from: 0, to: end.moveCount }, ({ ofTwin }) =>
      ofTwin(twin),
    );
    results.push(100 * (Number(isBuilt) - luck));
  }
  const gap = 100 * shown - mean(results);
  if (Math.abs(gap) > FAR_OFF)
    console.log(
      `  ${writeBoardCode(board)}: ${(100 * shown).toFixed(1)} shown, ${meanAndError(results, 1)} played`,
    );
  return { gap, error: standardError(results) };
}

const percentOver = (gaps: number[]): string =>
  ((100 * gaps.filter((gap) => Math.abs(gap) > FAR_OFF).length) / gaps.length).toFixed(1);

async function run({ games, boards, plays, seed }: Flags): Promise<void> {
  const [engine, study] = [await createEngine(), await openStudy()];
  const random = seededRandom(seed);
  const byGame: Board[][] = [];
  for (let at = 0; at < games; at++) {
    byGame.push(
      spreadOver(
        await someEndgame(engine, { fourRate: 0.1, seed: seed + at }, random),
        BOARDS_PER_GAME,
      ),
    );
  }

  const steps: number[] = [];
  for (const board of byGame.flat()) steps.push(...(await gapsToNextMove(engine, board)));
  console.log(
    `${steps.length} moves against the next: ${meanAndError(steps, 2)} points off, and ${percentOver(steps)}% over ${FAR_OFF}`,
  );

  const played: { gap: number; error: number }[] = [];
  // A game's first board is one of a few bare starts.
  for (const ofGame of byGame.slice(0, boards))
    played.push(await gapToPlay(engine, study, pick(ofGame.slice(1), random), plays));
  if (played.length < 2) return;
  const gaps = played.map(({ gap }) => gap);
  console.log(
    `${gaps.length} boards against playing on: ${meanAndError(gaps.map(Math.abs), 1)} points off, ${meanAndError(gaps, 1)} too high, ` +
      `and ${percentOver(gaps)}% over ${FAR_OFF}. A board's own error is ${mean(played.map(({ error }) => error)).toFixed(1)}`,
  );
}

export const benchmark = new Command('late')
  .description("whether an endgame's chances come true, one move later and when the AI plays on")
  .option('--games <n>', 'the endgames with lapses that give the boards', number, 200)
  .option('--boards <n>', 'the boards to play on from', number, 100)
  .option('--plays <n>', 'the plays from each', number, 40)
  .option('--seed <n>', 'that of the first game', number, 1)
  .action(run);
