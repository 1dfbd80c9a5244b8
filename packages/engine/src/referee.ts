// The rules apart from the AI and the readers of other programs' files, so that a bundler can
// leave those out of a page's own thread.
import { checkChoice, checkDirection, checkOptions, invalidArgument } from './board/arguments.ts';
import { KibitzError } from './board/errors.ts';
import { toBoard, toGrid } from './board/grid.ts';
import type { Mover } from './board/mover.ts';
import { DIRECTIONS } from './board/types.ts';
import type { Core } from './core/core.ts';
import { legalMoves, readMoved, setRoot, slide } from './core/moves.ts';
import { BACKENDS, selectCore } from './core/select.ts';
import type { EngineOptions, Referee } from './engine-api.ts';
import { isJournal, readJournal } from './formats/journal/read.ts';
import { newBatch } from './game/batch.ts';
import { worstTile } from './game/evil.ts';
import { ImmutableGame } from './game/game.ts';
import { newGame } from './game/new-game.ts';

const DIRECTIONS_BY_MASK = Array.from({ length: 16 }, (_, mask) =>
  DIRECTIONS.filter((_, index) => mask & (1 << index)),
);

export async function createReferee(
  options: Pick<EngineOptions, 'backend'> = {},
): Promise<Referee> {
  checkOptions(options);
  return refereeOn(await selectCore(checkChoice('backend', options.backend ?? 'auto', BACKENDS)));
}

export function moverOn(core: Core): Mover {
  return {
    slide: (grid, direction) => slide(core, grid, direction),
    legalMoves: (grid) => legalMoves(core, grid),
    worstTile: (grid, fourRate) => worstTile(core, grid, fourRate),
  };
}

export function refereeOn(core: Core): Referee {
  const mover = moverOn(core);
  return {
    backend: core.name,
    slide(board, direction) {
      const grid = toGrid(board);
      setRoot(core, grid);
      const gained = core.play(checkDirection(direction));
      return gained < 0 ? undefined : { board: toBoard(readMoved(core, grid)), gained };
    },
    legalMoves: (board) => DIRECTIONS_BY_MASK[mover.legalMoves(toGrid(board))].slice(),
    newGame: (gameOptions) => newGame(mover, gameOptions),
    newBatch: (batchOptions) => newBatch(core, batchOptions),
    readGame(text) {
      if (typeof text !== 'string') throw invalidArgument('a save', 'a string', text);
      if (!isJournal(text)) throw new KibitzError('unreadable', 'this is not a Kibitz save');
      return new ImmutableGame(readJournal(mover, text));
    },
  };
}
