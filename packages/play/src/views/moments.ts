import type { Game } from '@kibitz/engine';
import { momentText } from '../catalogue/en/moments.ts';
import type { Controller, PlayState } from '../controller/types.ts';
import { isSetUp } from '../model/games.ts';
import { createObservable, type Observable } from '../model/observable.ts';
import { originOf } from '../model/own-play.ts';
import { bestLike, bestOf, progressOf, scoresOf } from '../model/scores.ts';
import type { GameSummary } from '../model/types.ts';
import { formatSize } from '../words/numbers.ts';

const FAMOUS_TILE = 2048;
/** Smaller tiles come too quickly to be news. */
const LEAST_TILE = 128;
/** Milliseconds for which a moment is marked. */
const DURATION = 2600;

/** Something that the player's last move achieved. */
export interface Moment {
  readonly kind: 'win' | 'tile' | 'best';
  readonly title: string;
  readonly tile: number;
}

export interface MomentState {
  readonly moment: Moment | undefined;
  /** Whether the game on the board has beaten an earlier game's best score. */
  readonly isNewBest: boolean;
}

/** What the player's other games have reached: on a board of this size, and in this kind of game. */
interface Records {
  readonly tile: number;
  readonly score: number;
}

function recordsBefore({ game, gameId }: PlayState, games: readonly GameSummary[]): Records {
  const others = games.filter(({ id }) => id !== gameId);
  const size = formatSize(game.settings.size);
  return {
    tile: others
      .filter(
        (other) => originOf(other) === 'own' && !other.isSetUp && formatSize(other.size) === size,
      )
      .reduce((largest, { maxTile }) => Math.max(largest, maxTile), 0),
    score: bestLike(
      bestOf(others.flatMap((other) => scoresOf(other, other.notes))),
      progressOf(game),
    ),
  };
}

function isNewBest({ game, best, notes }: PlayState, { score }: Records): boolean {
  return score > 0 && game.score > score && game.score === best && !isSetUp(game, notes);
}

function momentOf(state: PlayState, before: Game, records: Records): Moment | undefined {
  const { game, notes } = state;
  const tile = game.maxTile;
  const isOwn = originOf({ ...progressOf(game), notes }) === 'own';
  const isLargest = tile > before.maxTile && tile > records.tile && tile >= LEAST_TILE;
  const isRecord = isLargest && isOwn && !isSetUp(game, notes);
  const title = isRecord ? momentText.first({ tile }) : undefined;
  if (game.status === 'won' || (isRecord && tile === FAMOUS_TILE))
    return { kind: 'win', title: title ?? momentText.tile({ tile }), tile };
  if (title) return { kind: 'tile', title, tile };
  if (tile > before.maxTile && tile >= FAMOUS_TILE)
    return { kind: 'tile', title: momentText.tile({ tile }), tile };
  const hasJustPassed = isNewBest(state, records) && before.score <= records.score;
  return hasJustPassed ? { kind: 'best', title: momentText.best(), tile } : undefined;
}

/** Marks a win, a largest tile yet and a new best score, when the player's own move brings them. */
export function watchMoments(controller: Controller): Observable<MomentState> & { close(): void } {
  const { getState, subscribe, update } = createObservable<MomentState>({
    moment: undefined,
    isNewBest: false,
  });
  let seen: PlayState | undefined;

  let cancelTimer = (): void => {};

  function mark(moment: Moment | undefined): void {
    cancelTimer();
    update({ moment });
    if (moment) cancelTimer = controller.saving.clock.after(DURATION, () => mark(undefined));
  }

  /** Reading thousands of games is done once for each game on the board, and summing them up too. */
  let known: { readonly key: string; readonly records: Promise<Records> } | undefined;
  function recordsFor(state: PlayState): Promise<Records> {
    const key = `${state.gameId} ${state.game.assisted}`;
    if (known?.key !== key) {
      known = {
        key,
        records: controller.saving.library.list().then(({ kept }) => recordsBefore(state, kept)),
      };
    }
    return known.records;
  }

  async function follow(): Promise<void> {
    const state = controller.getState();
    if (state.revision === seen?.revision) return;
    seen = state;
    const { game, change, advising } = state;
    if (change !== 'move' || advising) {
      if (getState().moment) mark(undefined);
      if (getState().isNewBest && change !== 'goal') update({ isNewBest: false });
      return;
    }
    const records = await recordsFor(state);
    if (controller.getState().gameId !== state.gameId) return;
    const moment = momentOf(state, game.undo(), records);
    if (moment) mark(moment);
    if (isNewBest(state, records) !== getState().isNewBest)
      update({ isNewBest: isNewBest(state, records) });
  }

  const unsubscribe = controller.subscribe(follow);
  void follow();
  return {
    getState,
    subscribe,
    close() {
      unsubscribe();
      cancelTimer();
    },
  };
}
