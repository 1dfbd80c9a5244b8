import { noticeText } from '../catalogue/en/game.ts';
import { anotherLike } from '../model/games.ts';
import type { GameSummary } from '../model/types.ts';
import type { Session } from './session.ts';
import type { Controller, PastGames } from './types.ts';

export function createPastGames(session: Session, newGame: Controller['newGame']): PastGames {
  const { getState, notices } = session;
  const { library, profile, queue, clock } = session.saving;

  async function sorted(): Promise<Record<'kept' | 'deleted', GameSummary[]>> {
    notices.remove(({ topic }) => topic === 'unreachable');
    const { kept, deleted } = await library.sweep();
    session.showBest();
    return { kept: kept.filter(({ id, isBegun }) => isBegun || id === getState().gameId), deleted };
  }

  return {
    pastGames: async () => (await sorted()).kept,
    deletedGames: async () => (await sorted()).deleted,
    async loadGame(id) {
      const game = id === getState().gameId ? getState().game : (await library.load(id))?.game;
      if (!game) notices.post('gone', noticeText.gone());
      return game;
    },
    async keep(game) {
      const file = await library.receive(game);
      library.save(file);
      await queue.flush();
      return file.id;
    },
    deleteGame({ id }) {
      if (id === getState().gameId) newGame(anotherLike(getState().game));
      library.annotate(id, { deletedAt: clock.now() });
    },
    undeleteGame: (id) => library.annotate(id, { deletedAt: undefined }),
    eraseGames: (ids) => library.erase(ids),
    bestScores: () => profile.scores,
  };
}
