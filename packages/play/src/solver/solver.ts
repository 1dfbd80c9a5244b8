import type { AnalyzeOptions, Engine, GradedMove } from '@kibitz/engine';
import { Engines } from './engines.ts';
import type { Batch, BatchMove, BatchRequest, PlayedMove, Solver, SolverOptions } from './types.ts';

/** The other thread plays a batch over again, and must stay free for keys and drawing. */
const MOST_BATCH_MOVES = 2000;

/** The solver that a worker exposes. It makes its engine on first use. */
export function createSolver(options: SolverOptions = {}): Solver {
  const engines = new Engines(options);
  return {
    analyze: (board, given) =>
      engines.run(board, given, false, (engine, chosen) => engine.analyze(board, chosen)),
    grade: (moves, given) =>
      engines.run(moves[0]?.board, given, true, (engine, chosen) => grade(engine, moves, chosen)),
    playBatch: (request) =>
      engines.run(request.position.board, { level: request.level }, false, (engine, chosen) =>
        playBatch(engine, request, chosen),
      ),
  };
}

async function grade(
  engine: Engine,
  moves: readonly PlayedMove[],
  options: AnalyzeOptions,
): Promise<GradedMove[]> {
  const graded: GradedMove[] = [];
  for (const { board, direction } of moves) {
    graded.push(await engine.gradeMove(board, direction, options));
  }
  return graded;
}

async function playBatch(
  engine: Engine,
  { position, duration }: BatchRequest,
  given: AnalyzeOptions,
): Promise<Batch> {
  const deadline = Date.now() + duration;
  let game = engine.newGame(position);
  const options = { ...given, fourRate: game.settings.fourRate };
  const moves: BatchMove[] = [];
  do {
    const { best } = await engine.analyze(game.board, options);
    if (!best) break;
    game = game.move(best);
    if (game.lastStep) moves.push({ direction: best, tile: game.lastStep.tile });
  } while (game.status === 'playing' && moves.length < MOST_BATCH_MOVES && Date.now() < deadline);
  return { moves, onward: game.status === 'playing' ? game.board : undefined };
}
