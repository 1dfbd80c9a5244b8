import { type Direction, KibitzError, LEVELS } from '@kibitz/engine';
import {
  commonText,
  mayUndo,
  messageOf,
  type Notice,
  parsePlacement,
  viewAdvice,
  viewGame,
  watchMoments,
} from '@kibitz/play';
import type { App } from '../app.ts';
import { helpPage } from '../menus/help.tsx';
import { newGamePage } from '../menus/new-game.tsx';
import { optionsPage } from '../menus/options.tsx';
import { pastGamesPage } from '../menus/past-games.tsx';
import { offerPaste } from '../menus/pasted.tsx';
import type { Page } from '../page.ts';
import { cycle, directionOf, faster, slower } from '../parts/choices.ts';
import { pasteInto, typeInto, wordsOf } from '../parts/prompt.ts';
import { openPractice } from '../practice/practice-page.ts';
import { progressPage } from '../progress/progress-page.tsx';
import { explorePage } from '../review/explore-page.tsx';
import { showMePage } from '../review/show-me-page.tsx';
import { showReview } from '../review/show-review.ts';
import type { Key } from '../terminal/keys.ts';
import { GAME_HELP } from './game-help.ts';
import { GameScreen, showsBoard } from './game-view.tsx';

const EXPECTED = 'Expected an arrow, w, a, s, d, p, i or x. Press ? for the other keys.';
/** The keys that change nothing on a board which the window is too small to show. */
const SAFE_UNSEEN: readonly Key[] = ['x', 'n', 'g'];

/** Turns keys into the controller's commands. */
export function gamePage(app: App): Page {
  const { screen, controller, chances } = app;
  const moments = watchMoments(controller);
  moments.subscribe(screen.redraw);
  const { getState, changeSettings } = controller;
  /** Why the last key did nothing. */
  let message: string | undefined;
  /** What has been typed after `p`, or after a move whose new tile is asked for. */
  let answer: string | undefined;
  /** A notice goes at the key after it was drawn, so a burst of keys cannot sweep it away unseen. */
  let drawn: Notice | undefined;

  function move(direction: Direction): void {
    if (!controller.move(direction) && getState().game.status === 'playing') {
      message = commonText.blocked({ move: direction });
    }
    if (getState().pending) answer = '';
  }

  function travel(way: 'undo' | 'redo'): void {
    const { revision } = getState();
    controller[way]();
    if (!mayUndo(getState())) message = 'Undo is switched off. Press o for the options.';
    else if (getState().revision === revision) message = `There is nothing to ${way}.`;
  }

  function carryOn(): void {
    if (getState().game.status === 'won') controller.playOn();
    else message = 'Only a won game can be carried on.';
  }

  function toggleAutoplay(): void {
    if (getState().aiMovesLeft) controller.stop();
    else letAiPlay(controller.autoplay);
  }

  function letAiPlay(play: () => void): void {
    if (getState().advising)
      message = 'The AI does not play while it advises. Press e to end advice.';
    else play();
  }

  /** The AI does not play on behind a menu. */
  function pause(): void {
    if (getState().aiMovesLeft) controller.stop();
  }

  function open(page: Page): void {
    pause();
    screen.open(page);
  }

  const speedUp = (): void => changeSettings({ delay: faster(getState().settings.delay) });
  const commands: Readonly<Record<Key, () => unknown>> = {
    p() {
      pause();
      answer = '';
    },
    i: () => letAiPlay(controller.playTen),
    x: screen.quit,
    h: controller.hint,
    space: toggleAutoplay,
    escape: () => controller.setAdvising(false),
    u: () => travel('undo'),
    r: () => travel('redo'),
    c: carryOn,
    f: chances.toggle,
    '!': controller.insist,
    async z() {
      pause();
      open(explorePage(app, await controller.explore()));
    },
    e: () => controller.setAdvising(!getState().advising),
    l: () => changeSettings({ level: cycle(LEVELS, getState().settings.level) }),
    '+': speedUp,
    '=': speedUp,
    '-': () => changeSettings({ delay: slower(getState().settings.delay) }),
    n: () => open(newGamePage(app)),
    o: () => open(optionsPage(app)),
    '?': () => open(helpPage(screen, GAME_HELP)),
    async g() {
      pause();
      open(await pastGamesPage(app));
    },
    t() {
      pause();
      openPractice(app);
    },
    b() {
      pause();
      openPractice(app, { topic: 'learn' });
    },
    async y() {
      pause();
      open(await progressPage(app));
    },
    v() {
      pause();
      if (getState().game.moveCount > 0) showReview(app, getState().game, getState().gameId);
      else message = 'There is no move to review yet.';
    },
    m() {
      const lesson = viewAdvice(getState(), 'yours').comment?.lesson;
      if (lesson) open(showMePage(screen, app.solver, lesson));
      else if (getState().settings.coach)
        message = 'Show me follows a warning. For any other move, press v.';
      else message = 'Show me follows a warning of the live coach. Press o to switch that on.';
    },
    // People who know plain mode press it after each command.
    enter() {},
  };

  function submit(line: string): void {
    const { game, pending } = getState();
    const [index, ...value] = wordsOf(line);
    try {
      const word = value.join(' ') || (pending && '2');
      const tile = parsePlacement(index, word, game.settings.size);
      if (pending) controller.supplyTile(tile);
      else controller.place(tile);
    } catch (error) {
      if (!(error instanceof KibitzError)) throw error;
      message = pending ? 'Expected an empty cell’s index, then 2 or 4.' : messageOf(error);
    }
    answer = getState().pending ? '' : undefined;
  }

  function type(line: string, key: Key): void {
    if (key === 'enter' || (key === 'space' && wordsOf(line).length === 2)) submit(line);
    else if (key === 'x' && !line) screen.quit();
    else if (key !== 'escape') answer = typeInto(line, key);
    else {
      if (getState().pending) controller.undo();
      answer = undefined;
    }
  }

  return {
    press(key, area) {
      message = undefined;
      if (!showsBoard(getState(), area)) return SAFE_UNSEEN.includes(key) && commands[key]();
      if (drawn) controller.dismiss(drawn);
      drawn = undefined;
      if (answer !== undefined) return type(answer, key);
      const direction = directionOf(key);
      if (direction) return move(direction);
      if (commands[key]) return commands[key]();
      message = EXPECTED;
    },
    paste(text) {
      const typed = answer === undefined ? undefined : pasteInto(answer, text);
      if (typed !== undefined) answer = typed;
      else {
        pause();
        message = offerPaste(app, text, () => {
          answer = undefined;
        });
      }
    },
    view(area) {
      if (!showsBoard(getState(), area)) pause();
      const state = getState();
      drawn = message === undefined && answer === undefined ? state.notices[0] : undefined;
      const views = {
        view: viewGame(state),
        advice: viewAdvice(state, chances.getState().whose),
        moments: moments.getState(),
      };
      return <GameScreen area={area} state={state} {...views} message={message} answer={answer} />;
    },
    close: moments.close,
  };
}
