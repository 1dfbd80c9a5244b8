import {
  commonText,
  type DrillAction,
  type DrillChoice,
  practiceText,
  type Source,
  startDrill,
} from '@kibitz/play';
import type { Page } from '../page.ts';
import { directionOf } from '../parts/choices.ts';
import { showMePage } from '../review/show-me-page.tsx';
import { showReview } from '../review/show-review.ts';
import { DrillView, showsBoard } from './drill-view.tsx';
import type { Sitting } from './sitting.ts';

/** A puzzle, a tutorial or an endgame. */
export function drillPage(sitting: Sitting, choice: DrillChoice): Page {
  const { app, practice } = sitting;
  const { screen, controller, solver } = app;
  const drill = startDrill(practice, choice);
  drill.subscribe(screen.redraw);

  async function openGame({ gameId, move }: Source): Promise<void> {
    const game = await controller.loadGame(gameId);
    if (!game) return sitting.warn('That game can no longer be opened.');
    function closePractice(): void {
      screen.back();
      screen.back();
    }
    showReview(app, game, gameId, closePractice, move);
  }

  function actions(): DrillAction[] {
    const { lesson, source, isOver, actions = [] } = drill.getState();
    const all = [
      ...actions.toReversed(),
      isOver && { label: practiceText.done(), key: 'enter', run: screen.back },
      lesson && {
        label: commonText.showMe(),
        key: 'm',
        run: () => screen.open(showMePage(screen, solver, lesson)),
      },
      source && { label: practiceText.itsGame(), key: 'g', run: () => openGame(source) },
    ];
    return all.filter((action) => typeof action === 'object');
  }

  return {
    press(key, area) {
      sitting.dismiss();
      const direction = directionOf(key);
      if (key === 'escape') return screen.back();
      if (key === 'x') return screen.quit();
      if (!showsBoard(drill.getState(), area)) return;
      if (!direction)
        return actions()
          .find((action) => action.key === key)
          ?.run();
      if (drill.getState().awaitsMove && !drill.move(direction)) {
        sitting.warn(commonText.blocked({ move: direction }));
      }
    },
    view: (area) => (
      <DrillView
        area={area}
        state={drill.getState()}
        actions={actions()}
        warning={sitting.status()}
      />
    ),
    close: drill.close,
  };
}
