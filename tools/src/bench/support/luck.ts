// How much better than their due a game's new tiles were, by the search's first look. Luck averages
// 0 however good that look is, so taking it off a result keeps the mean and removes much of the noise.
import type { Board, Engine, Game } from '@kibitz/engine';
import {
  appraiser,
  beginSearch,
  LEAST_EFFORT,
  type Prospect,
  questionOf,
  type Study,
} from '@kibitz/engine/internal';
import { sum } from 'simple-statistics';

/** In points. */
export async function luckOf(engine: Engine, game: Game): Promise<number> {
  const worthOf = async (board: Board): Promise<number> =>
    (await engine.analyze(board, { level: 'fast', maxNodes: 1 })).moves[0]?.points ?? 0;

  const lucks: number[] = [];
  for (const { board, direction, tile } of game.turns()) {
    const moved = engine.slide(board, direction)?.board ?? board;
    for (const outcome of engine.outcomes(moved, game.settings.fourRate)) {
      const landed = outcome.index === tile.index && outcome.value === tile.value;
      lucks.push((Number(landed) - outcome.chance) * (await worthOf(outcome.board)));
    }
  }
  return sum(lucks);
}

/** Over some moves of a late game, in the chance that `chanceIn` picks. */
export async function lateLuckOf(
  study: Study,
  game: Game,
  { from, to }: { readonly from: number; readonly to: number },
  chanceIn: (prospect: Prospect) => number,
): Promise<number> {
  let luck = 0;
  for (const { board, direction, tile } of game.turns(from, to)) {
    luck += await study(
      questionOf(board, { level: 'fast', fourRate: game.settings.fourRate }),
      ({ core, question, strategy, after }) => {
        const { prospect } = beginSearch(core, question, strategy).scale;
        if (!prospect) return 0;
        const appraise = appraiser(core, question, strategy, LEAST_EFFORT);
        const landed = appraise(
          after(direction),
          ({ cell, exponent }) => cell === tile.index && 2 ** exponent === tile.value,
        );
        return (landed - appraise(after(direction))) * Math.min(chanceIn(prospect), 1);
      },
    );
  }
  return luck;
}
