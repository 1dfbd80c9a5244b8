import {
  type Daily,
  type DrillChoice,
  dailyRow,
  onNewDay,
  openInput,
  openPracticeMenu,
  PRACTICE_TITLES,
  readDaily,
  type Topic,
} from '@kibitz/play';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { dailyPage } from '../progress/daily-page.tsx';
import { drillPage } from './drill-page.tsx';
import { type ListRow, listPage } from './list-page.tsx';
import { openSitting, type Sitting } from './sitting.ts';

export function practicePage(app: App): Page {
  return menuPage(openSitting(app), 'practice');
}

export function openPractice(app: App, choice: DrillChoice | undefined): void {
  const page = menuPage(openSitting(app), 'practice');
  app.screen.open(page);
  if (choice) page.openDrill(choice);
}

function menuPage(sitting: Sitting, topic: Topic): Page & { openDrill(choice: DrillChoice): void } {
  const { app, practice } = sitting;
  const { screen, engine } = app;
  const menu = openPracticeMenu(practice, topic);
  menu.subscribe(screen.redraw);

  /** What is done there shows here. */
  function open(page: Page): void {
    screen.open({
      ...page,
      close() {
        page.close?.();
        void menu.refresh();
      },
    });
  }

  const openDrill = (choice: DrillChoice): void => open(drillPage(sitting, choice));
  const ownPosition: ListRow = {
    title: 'Your own position',
    note: 'Paste a board here, and play on from it.',
    open: () => sitting.warn('Paste a board now, or run: kibitz practice --board BOARD'),
  };

  let daily: Daily | undefined;
  async function showDaily(): Promise<void> {
    if (topic !== 'practice') return;
    daily = await readDaily(app.controller);
    screen.redraw();
  }
  void showDaily();
  const stop = onNewDay(app.controller.saving.clock, () => {
    void showDaily();
    void menu.refresh();
  });
  const dailyDeal = (): ListRow => ({
    ...dailyRow(daily),
    open: async () => screen.open(await dailyPage(app, screen.back)),
  });

  function rows(): ListRow[] {
    const listed = menu.getState().rows.map(
      ({ opens, ...row }): ListRow => ({
        ...row,
        open: () => ('topic' in opens ? open(menuPage(sitting, opens.topic)) : openDrill(opens)),
      }),
    );
    if (topic === 'practice' && listed.length > 0) listed.push(dailyDeal());
    if (topic === 'endgames') listed.push(ownPosition);
    return listed;
  }

  const list = listPage(screen, { title: PRACTICE_TITLES[topic], rows, status: sitting.status });
  return {
    ...list,
    openDrill,
    async press(key, area) {
      sitting.dismiss();
      await menu.loaded;
      return list.press(key, area);
    },
    paste(text) {
      sitting.dismiss();
      const input = openInput(engine, app.controller, text);
      if (input.problem === undefined && input.drill) {
        openDrill(input.drill);
        for (const assumption of input.assumptions) sitting.warn(assumption);
      } else
        sitting.warn(
          `The paste cannot be opened: ${input.problem ?? 'the board has no move left'}.`,
        );
    },
    close() {
      stop();
      menu.close();
    },
  };
}
