import {
  type Analysis,
  type AnalyzeOptions,
  analyzeOptionsFor,
  type Board,
  type GradedMove,
} from '@kibitz/engine';
import { typicalLine } from './lines.ts';
import { SuppliedEngine } from './supplied-engine.ts';
import type { BatchMove, PlayedMove, Solver, SolverOptions } from './types.ts';

/** The other thread plays a batch over again, and must stay free for keys and drawing. */
const MOST_BATCH_MOVES = 2000;

/** The solver that a worker exposes. It makes its engine on first use. */
export function createSolver(solverOptions: SolverOptions = {}): Solver {
  const engine = new SuppliedEngine(solverOptions);

  async function analyze(board: Board, options: AnalyzeOptions): Promise<Analysis> {
    const analysis = await (await engine.get()).analyze(board, options);
    void engine.sendFor(analysis);
    return analysis;
  }

  /** A stand-in plays passably and grades badly, so grading waits for data that is on its way. */
  async function grade(move: PlayedMove, options: AnalyzeOptions): Promise<GradedMove> {
    for (;;) {
      const verdict = await (await engine.get()).gradeMove(move.board, move.direction, options);
      const arrival = engine.sendFor(verdict);
      if (!arrival) return verdict;
      await arrival;
    }
  }

  return {
    async analyze(board, options) {
      const value = await analyze(board, options);
      return { value, fallback: engine.fallbackOf([value]) };
    },

    async grade(moves, options) {
      const value: GradedMove[] = [];
      for (const move of moves) value.push(await grade(move, options));
      return { value, fallback: engine.fallbackOf(value) };
    },

    async playBatch({ position, level, duration }) {
      const deadline = Date.now() + duration;
      let game = (await engine.get()).newGame(position);
      const options = analyzeOptionsFor(game, { level });
      const moves: BatchMove[] = [];
      let analysis: Analysis;
      do {
        analysis = await analyze(game.board, options);
        if (!analysis.best) break;
        game = game.move(analysis.best);
        if (game.lastStep) moves.push({ direction: analysis.best, tile: game.lastStep.tile });
      } while (
        game.status === 'playing' &&
        moves.length < MOST_BATCH_MOVES &&
        Date.now() < deadline
      );
      const onward = game.status === 'playing' ? game.board : undefined;
      return { value: { moves, onward }, fallback: engine.fallbackOf([analysis]) };
    },

    playLine: async (first, options) => typicalLine(await engine.get(), analyze, first, options),

    awaitData: () => engine.nextArrival(),
  };
}
