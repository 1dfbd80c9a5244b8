import { type Game, writeGame } from '@kibitz/engine';
import type { Clock } from '../model/clock.ts';
import { anotherLike, notesOnOpening, worthKeeping } from '../model/games.ts';
import type { GameSummary } from '../model/types.ts';
import { gameFileName } from '../store/names.ts';
import type { Session } from './session.ts';
import type { Controller, PastGames } from './types.ts';

export function createPastGames(
  session: Session,
  clock: Clock,
  newGame: Controller['newGame'],
): PastGames {
  const { getState, saving } = session;
  const { library, deletions, profile, records, queue } = saving;

  async function eraseGame(id: string): Promise<void> {
    await records.attempt(async () => {
      await library.erase(id);
      deletions.set(id, undefined);
    });
  }

  async function sorted(): Promise<Record<'kept' | 'deleted', GameSummary[]>> {
    session.notices.remove(({ topic }) => topic === 'unreachable');
    const games = await library.list();
    const times = await deletions.read();
    const kept: GameSummary[] = [];
    const deleted: GameSummary[] = [];
    for (const game of games) {
      const deletedAt = times.get(game.id) ?? -1;
      if (game.id === getState().gameId) kept.push(game);
      else if (deletedAt < game.savedAt) kept.push(...[game].filter(worthKeeping));
      else if (deletions.hasExpired(deletedAt)) await eraseGame(game.id);
      else deleted.push(game);
    }
    await profile.readScores();
    session.showBest();
    return { kept, deleted };
  }

  async function loadGame(id: string): Promise<Game | undefined> {
    return id === getState().gameId ? getState().game : (await library.load(id))?.game;
  }

  return {
    pastGames: async () => (await sorted()).kept,
    deletedGames: async () => (await sorted()).deleted,
    loadGame,
    async keep(game) {
      const file = library.create(game, notesOnOpening(game));
      for (const { id, score, moveCount, maxTile } of (await sorted()).kept) {
        if (score !== game.score || moveCount !== game.moveCount || maxTile !== game.maxTile)
          continue;
        const twin = await loadGame(id);
        if (twin && writeGame(twin) === writeGame(game)) return id;
      }
      library.save(file);
      await queue.flush();
      return file.id;
    },
    deleteGame({ id, savedAt }) {
      if (id === getState().gameId) newGame(anotherLike(getState().game));
      // A game from a machine whose clock ran ahead must be deleted too.
      deletions.set(id, Math.max(clock.now(), savedAt));
    },
    undeleteGame: (id) => deletions.set(id, undefined),
    eraseGame,
    bestScores: () => profile.scores,
    unsavedGames: () =>
      new Map([...library.unsaved].map(({ id, game }) => [gameFileName(id), writeGame(game)])),
  };
}
