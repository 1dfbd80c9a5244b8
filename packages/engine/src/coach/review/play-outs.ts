// What a move cost its own player. The AI's better move may need a follow-up that they would not find.
import { type Grid, maxTileOf, toGrid, withTile } from '../../board/grid.ts';
import { randomAt, randomTile, STREAM } from '../../board/spawn.ts';
import { DIRECTIONS, type Direction } from '../../board/types.ts';
import { ImmutableGame } from '../../game/game.ts';
import type { Game } from '../../game/types.ts';
import type { GradedMove } from '../types.ts';
import { imitate } from './imitation.ts';

/** The last moves that the imitation learns from, its plays from each board, and the moves of a play. */
const WORK = { decisions: 400, plays: 16, moves: 40 };

/** Gives the chance that a move cost, by letting an imitation of the game's player go on from it. */
export function playingOut(game: Game): (index: number, move: GradedMove) => number {
  const { slide } = ImmutableGame.stateOf(game).timeline.mover;
  const { fourRate } = game.settings;
  const turns = [...game.turns(Math.max(game.moveCount - WORK.decisions, 0))];
  const imitation = imitate(
    slide,
    turns.map(({ board, direction }) => ({
      grid: toGrid(board),
      direction: DIRECTIONS.indexOf(direction),
    })),
  );

  function lasts(start: Grid | undefined, tile: number, seed: number): boolean {
    let [grid, draws] = [start, 0];
    const random = (): number => randomAt(seed, draws++, STREAM.move);
    for (let left = WORK.moves; grid && left > 0 && maxTileOf(grid) < tile; left--) {
      const landing = randomTile(grid.cells, seed, fourRate);
      grid = imitation(withTile(grid, landing >> 2, landing & 3), random);
    }
    return grid !== undefined;
  }

  return (index, { best, played, next = 0, yours = 0, yoursCost = 0 }) => {
    const [ofBest, ofPlayed] = [best, played].map((direction: Direction) => {
      const after = slide(toGrid(game.at(index).board), DIRECTIONS.indexOf(direction))?.grid;
      let count = 0;
      for (let seed = 1; seed <= WORK.plays; seed++) count += Number(lasts(after, next, seed));
      return count / WORK.plays;
    });
    // To last through a play is only the first part of the way to the tile.
    const rest = Math.min((yours + yoursCost) / (ofBest || 1), 1);
    // So few plays are noisy, so the model's own estimate counts for a third.
    return (2 * (ofBest - ofPlayed) * rest + yoursCost) / 3;
  };
}
