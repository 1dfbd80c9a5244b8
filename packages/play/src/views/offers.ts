import { commonText } from '../catalogue/en/common.ts';
import { dailyText } from '../catalogue/en/daily.ts';
import { offerText } from '../catalogue/en/links.ts';
import { puzzleText, topicText } from '../catalogue/en/practice.ts';
import { tags } from '../catalogue/join.ts';
import type { Controller } from '../controller/types.ts';
import { playDaily, readDaily } from '../daily/daily.ts';
import { dailyStatus } from '../daily/words.ts';
import { readLearnersWay } from '../practice/menus.ts';
import type { Practice } from '../practice/practice.ts';
import { puzzleStatus } from '../practice/puzzles/words.ts';
import type { MenuRow } from '../practice/types.ts';
/** Something to do, for a visit that finds no game under way. */
export interface Offer {
  readonly title: string;
  readonly note: string;
  readonly opens: MenuRow['opens'];
}

/** A game that was left unfinished, today's deal, the puzzles that are due, and a learner's next step. */
export async function readOffers(controller: Controller, practice: Practice): Promise<Offer[]> {
  const [games, daily, puzzles, way] = await Promise.all([
    controller.pastGames(),
    readDaily(controller),
    practice.records.attempt(() => practice.puzzles.counts()),
    readLearnersWay(practice),
  ]);
  const last = games.find(({ isBegun }) => isBegun);
  const count = daily.streak.current;
  const step = way.rows.find(({ isNext }) => isNext);
  const offers: (Offer | false | undefined)[] = [
    last?.status === 'playing' &&
      last.id !== daily.game?.id && {
        title: offerText.resume(),
        note: commonText.pointCount({ count: last.score }),
        opens: { game: async () => void (await controller.reopen(last.id)) },
      },
    {
      title: commonText.dailyDeal(),
      note: tags(dailyStatus(daily), count > 0 && dailyText.streak({ count })),
      opens: { game: () => playDaily(controller) },
    },
    puzzles?.today
      ? { title: puzzleText.title(), note: puzzleStatus(puzzles), opens: { kind: 'puzzles' } }
      : undefined,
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
