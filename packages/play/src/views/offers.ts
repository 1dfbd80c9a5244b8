import { commonText } from '../catalogue/en/common.ts';
import { dailyText } from '../catalogue/en/daily.ts';
import { offerText } from '../catalogue/en/links.ts';
import { puzzleText, topicText } from '../catalogue/en/practice.ts';
import { tags } from '../catalogue/join.ts';
import type { Controller } from '../controller/types.ts';
import { playDaily, readDaily } from '../daily/daily.ts';
import { dailyStatus } from '../daily/words.ts';
import { isFinished } from '../model/games.ts';
import type { GameSummary } from '../model/types.ts';
import { SEARCHED } from '../practice/formats.ts';
import { readLearnersWay } from '../practice/menus.ts';
import type { Practice } from '../practice/practice.ts';
import { puzzleStatus } from '../practice/puzzles/words.ts';
import type { MenuRow } from '../practice/types.ts';
import { meritsReview } from '../review/unasked.ts';

/** Something to do, for a visit that finds no game under way. */
export interface Offer {
  readonly title: string;
  readonly note: string;
  readonly opens: MenuRow['opens'];
}

/** The puzzles that are due, or else those that a round would find in the games not yet searched. */
async function puzzlesNote(
  { records, puzzles }: Practice,
  games: readonly GameSummary[],
): Promise<string | undefined> {
  const counts = await records.attempt(() => puzzles.counts());
  if (!counts) return undefined;
  if (counts.due > 0) return counts.today > 0 ? puzzleStatus(counts) : undefined;
  const searched = (await records.read(SEARCHED))?.games ?? {};
  const waits = games.some((game) => isFinished(game) && meritsReview(game) && !searched[game.id]);
  return waits ? puzzleText.note() : undefined;
}

/** A game that was left unfinished, today's deal, puzzles, and a learner's next step. */
export async function readOffers(controller: Controller, practice: Practice): Promise<Offer[]> {
  const [games, daily, way] = await Promise.all([
    controller.pastGames(),
    readDaily(controller),
    readLearnersWay(practice),
  ]);
  const puzzles = await puzzlesNote(practice, games);
  const last = games.find(({ isBegun }) => isBegun);
  const count = daily.streak.current;
  const step = way.rows.find(({ isNext }) => isNext);
  const offers: (Offer | false | undefined)[] = [
    last?.status === 'playing' &&
      last.id !== daily.game?.id &&
      last.id !== controller.getState().gameId && {
        title: offerText.resume(),
        note: commonText.pointCount({ count: last.score }),
        opens: { game: async () => void (await controller.reopen(last.id)) },
      },
    {
      title: commonText.dailyDeal(),
      note: tags(dailyStatus(daily), count > 0 && dailyText.streak({ count })),
      opens: { game: () => playDaily(controller) },
    },
    puzzles ? { title: puzzleText.title(), note: puzzles, opens: { kind: 'puzzles' } } : undefined,
    // Where the next step is the puzzles, they are on offer already.
    step &&
      !('kind' in step.opens && step.opens.kind === 'puzzles') && {
        title: topicText.learn(),
        note: step.title,
        opens: step.opens,
      },
  ];
  return offers.filter((offer) => typeof offer === 'object');
}
