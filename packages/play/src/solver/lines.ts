import type { Analysis, AnalyzeOptions, Board, Direction, Game, Referee } from '@kibitz/engine';
import type { Line, LineStep, PlayedMove } from './types.ts';

/** The first move, and the AI's after it. */
const LINE_MOVES = 6;
/** One deal could flatter a bad move or ruin a good one, so the middle one of a few is shown. */
const DEALS = 7;

type Analyze = (board: Board, options: AnalyzeOptions) => Promise<Analysis>;

/** The tiles come from seeds of its own, so that a line tells nothing of a game's tiles to come. */
export async function typicalLine(
  referee: Referee,
  analyze: Analyze,
  { board, direction }: PlayedMove,
  { fourRate, goal = null, evaluator }: AnalyzeOptions,
): Promise<Line> {
  const options = { fourRate, goal, evaluator, level: 'fast' } as const;
  const unmet = goal !== null && board.flat().every((tile) => tile < goal) ? goal : null;

  async function deal(seed: number): Promise<{ line: Line; worth: number }> {
    let game: Game = referee.newGame({ board, fourRate, goal: unmet, seed });
    let next: Direction | undefined = direction;
    let chance = 0;
    const steps: LineStep[] = [];
    while (next && steps.length < LINE_MOVES) {
      game = game.move(next);
      if (game.lastStep)
        steps.push({ direction: next, tile: game.lastStep.tile, board: game.board });
      const analysis: Analysis | undefined =
        game.status === 'playing' ? await analyze(game.board, options) : undefined;
      next = analysis?.best;
      chance = analysis?.moves[0].chance ?? 0;
    }
    const { status } = game;
    const worth = { won: 2, playing: chance, lost: steps.length - LINE_MOVES - 1 }[status];
    return { line: { steps, status }, worth };
  }

  const deals = [];
  for (let seed = 1; seed <= DEALS; seed++) deals.push(await deal(seed));
  return deals.sort((one, other) => one.worth - other.worth)[DEALS >> 1].line;
}
