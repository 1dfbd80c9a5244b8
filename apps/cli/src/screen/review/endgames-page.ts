import type { Review } from '@kibitz/engine';
import { describeEndgame, formatCount, type OpenReview, reviewText } from '@kibitz/play';
import type { Page, Screen } from '../page.ts';
import { hints } from '../parts/frame.tsx';
import { type ListRow, listPage } from '../parts/list-page.tsx';

/** Each endgame of a review, beginning at the one on show. */
export function endgamesPage(
  screen: Screen,
  { game, replay }: OpenReview,
  { endgames }: Review,
  practise: (move: number) => void,
): Page {
  const { position } = replay.getState();
  function leaveFor(move: number): void {
    screen.back();
    replay.jump(move);
  }
  const rows = endgames.map((endgame): ListRow => {
    const { from, to, worstMiss } = endgame;
    const { title, result, figures } = describeEndgame(endgame, game);
    return {
      title: `${title}, from move ${formatCount(from + 1)}`,
      note: figures,
      status: result,
      isNext: from <= position && position < to,
      open: () => leaveFor(worstMiss ?? from),
      commands: {
        k() {
          leaveFor(from);
          practise(from);
        },
      },
    };
  });
  return listPage(screen, {
    title: 'Endgames',
    rows: () => rows,
    status: () => ({ text: reviewText.endgamesKey() }),
    keys: hints('Enter its worst miss', 'k practise'),
  });
}
