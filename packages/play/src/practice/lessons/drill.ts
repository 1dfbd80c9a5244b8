import type { Game } from '@kibitz/engine';
import { commonText } from '../../catalogue/en/common.ts';
import { lessonText } from '../../catalogue/en/lessons.ts';
import { practiceText } from '../../catalogue/en/practice.ts';
import { sentences } from '../../catalogue/join.ts';
import { RESULTS } from '../formats.ts';
import type { Practice } from '../practice.ts';
import { createStage } from '../stage.ts';
import type { Drill, DrillState } from '../types.ts';
import { TUTORIALS } from './tutorials.ts';

/** The tutorial with this id, and then those after it. A wrong move is explained, and not made. */
export function startTutorial({ engine, records, clock }: Practice, id: string): Drill {
  let lesson = Math.max(
    0,
    TUTORIALS.findIndex((tutorial) => tutorial.id === id),
  );
  let scene = 0;
  const { getState, subscribe, show } = createStage(viewOf(opening()));

  function opening(): Game {
    const { board, seed } = TUTORIALS[lesson].scenes[scene];
    return engine.newGame({ board, seed, goal: null });
  }

  function goTo(nextLesson: number, nextScene: number): void {
    [lesson, scene] = [nextLesson, nextScene];
    show(viewOf(opening()));
  }

  function viewOf(game: Game): DrillState {
    const { id, title, scenes } = TUTORIALS[lesson];
    const { tasks, moral } = scenes[scene];
    const lengths = scenes.map((each) => each.tasks.length);
    const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);
    const made = sum(lengths.slice(0, scene)) + game.moveCount;
    const stats = [
      [lessonText.lesson(), commonText.partOf({ part: lesson + 1, whole: TUTORIALS.length })],
      [commonText.moves(), commonText.partOf({ part: made, whole: sum(lengths) })],
    ] as const;
    const shown = { title: title(), stats, game, choice: { kind: 'tutorial', id } } as const;
    if (game.moveCount < tasks.length) {
      return { ...shown, text: tasks[game.moveCount][0](), awaitsMove: true };
    }
    const done = { ...shown, text: moral(), grade: 'best' } as const;
    const onward = (label: string, run: () => void): DrillState => ({
      ...done,
      actions: [{ label, key: 'enter', run }],
    });
    const [atLesson, atScene] = [lesson, scene];
    if (scene + 1 < scenes.length)
      return onward(practiceText.next(), () => goTo(atLesson, atScene + 1));
    if (lesson + 1 < TUTORIALS.length)
      return onward(lessonText.nextLesson(), () => goTo(atLesson + 1, 0));
    return { ...done, isOver: true };
  }

  return {
    getState,
    subscribe,
    move(direction) {
      const { game, awaitsMove } = getState();
      const slid = game && awaitsMove && engine.slide(game.board, direction);
      if (!slid) return false;
      const { id, scenes } = TUTORIALS[lesson];
      const [ask, ...aims] = scenes[scene].tasks[game.moveCount];
      const fault = aims.map((aim) => aim(game.board, slid.board, direction, engine)).find(Boolean);
      if (fault) {
        const text = sentences(fault, lessonText.tryAgain(), ask());
        const marks = [{ direction, label: lessonText.wrong(), grade: 'mistake' } as const];
        show({ ...viewOf(game), text, grade: 'mistake', marks });
        return true;
      }
      show(viewOf(game.move(direction)));
      if (!getState().awaitsMove && scene === scenes.length - 1) {
        const result = { kind: 'tutorial', at: clock.now(), id } as const;
        void records.attempt(() => records.add(RESULTS, result));
      }
      return true;
    },
    close() {},
  };
}
