import type { Board, Engine, Game } from '@kibitz/engine';
import { sum } from 'simple-statistics';

type Measure = 'chance' | 'points';

/**
 * How much better than their due a game's new tiles were, by the search's first look. Luck averages
 * 0 however good that look is, so taking it off a result keeps the mean and removes much of the noise.
 */
export async function luckOf(
  engine: Engine,
  game: Game,
  measure: Measure,
  { from, to } = { from: 0, to: game.moveCount },
): Promise<number> {
  const worthOf = async (board: Board): Promise<number> =>
    (await engine.analyze(board, { level: 'fast', maxNodes: 1 })).moves[0]?.[measure] ?? 0;

  const lucks: number[] = [];
  for (const { board, direction, tile } of game.turns(from, to)) {
    const moved = engine.slide(board, direction)?.board ?? board;
    for (const outcome of engine.outcomes(moved, game.settings.fourRate)) {
      const landed = outcome.index === tile.index && outcome.value === tile.value;
      lucks.push((Number(landed) - outcome.chance) * (await worthOf(outcome.board)));
    }
  }
  return sum(lucks);
}
