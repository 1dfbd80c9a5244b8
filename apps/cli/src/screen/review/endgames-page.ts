import type { Review } from '@kibitz/engine';
import { formatCount, listEndgames, type OpenReview, reviewText } from '@kibitz/play';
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
  const rows = listEndgames(game, endgames).map(
    ({ endgame, mark, title, result, figures }): ListRow => {
      const { from, to, worstMiss } = endgame;
      return {
        title: `${title}, from move ${formatCount(from + 1)}`,
        note: figures,
        status: mark ? `${result}, ${mark}` : result,
        isNext: from <= position && position < to,
        open: () => leaveFor(worstMiss ?? from),
        commands: {
          k() {
            leaveFor(from);
            practise(from);
          },
        },
      };
    },
  );
  return listPage(screen, {
    title: 'Endgames',
    rows: () => rows,
    status: () => ({ text: reviewText.endgamesKey() }),
    keys: hints('Enter its worst miss', 'k practise'),
  });
}
