import type { Core } from './core/core.ts';
import { legalMoves, play } from './core/ts/moves.ts';
import { cells, MOVED, ROOT, setShape } from './core/ts/shape.ts';
import type { Referee } from './engine-api.ts';
import { refereeOn } from './referee.ts';

/**
 * A referee for what the page loads before a first move: it has only the TypeScript core's moves.
 * A batch, and a move in a `hard` or `evil` game, need the rest, and must wait for `complete`.
 * This entry is not published.
 */
export function createLightReferee(): { readonly referee: Referee; complete(): Promise<void> } {
  const core: Partial<Core> = {
    name: 'ts',
    root: cells.subarray(ROOT),
    moved: cells.subarray(MOVED),
    setShape,
    legalMoves,
    play,
  };
  return {
    referee: refereeOn(core as Core),
    complete: async () => void Object.assign(core, (await import('./core/ts/index.ts')).tsCore),
  };
}
