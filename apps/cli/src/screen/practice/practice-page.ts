import {
  type Daily,
  dailyRow,
  type MenuRow,
  onNewDay,
  openInput,
  openPracticeMenu,
  practiceText,
  readDaily,
  type Topic,
  topicText,
} from '@kibitz/play';
import type { App } from '../app.ts';
import type { Page } from '../page.ts';
import { type ListRow, listPage } from '../parts/list-page.tsx';
import { dailyPage } from '../progress/daily-page.tsx';
import { drillPage } from './drill-page.tsx';
import { openSitting, type Sitting } from './sitting.ts';

type Opens = MenuRow['opens'];

/** Opens practice over the game, and perhaps a drill or another menu over that. */
export function openPractice(app: App, onward?: Opens): void {
  const page = menuPage(openSitting(app), 'practice');
  app.screen.open(page);
  if (onward) void page.follow(onward);
}

function menuPage(sitting: Sitting, topic: Topic): Page & { follow(opens: Opens): Promise<void> } {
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

  async function follow(opens: Opens): Promise<void> {
    if ('game' in opens) {
      await opens.game();
      screen.home();
    } else open('topic' in opens ? menuPage(sitting, opens.topic) : drillPage(sitting, opens));
  }

  const ownPosition: ListRow = {
    title: practiceText.ownPosition(),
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
        open: () => follow(opens),
      }),
    );
    if (topic === 'practice' && listed.length > 0) listed.push(dailyDeal());
    if (topic === 'endgames') listed.push(ownPosition);
    return listed;
  }

  const text = (): string | undefined => menu.getState().text;
  const list = listPage(screen, {
    title: topicText[topic](),
    text,
    rows,
    status: sitting.status,
  });
  return {
    ...list,
    follow,
    async press(key, area) {
      sitting.dismiss();
      await menu.loaded;
      return list.press(key, area);
    },
    paste(text) {
      sitting.dismiss();
      const input = openInput(engine, app.controller, text);
      if (input.problem === undefined && input.drill) {
        void follow(input.drill);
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
