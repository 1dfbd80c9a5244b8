import {
  type DrillChoice,
  formatCount,
  type OpenReview,
  type Practice,
  puzzleText,
  quote,
  reviewText,
  viewReview,
} from '@kibitz/play';
import { practiceCommand } from '../../review/report.ts';
import { type Help, helpPage } from '../menus/help.tsx';
import type { Page, Screen } from '../page.ts';
import { directionOf, faster, slower } from '../parts/choices.ts';
import { pasteInto, typeInto } from '../parts/prompt.ts';
import type { Key } from '../terminal/keys.ts';
import { endgamesPage } from './endgames-page.ts';
import { type Explorers, explorePage } from './explore-page.tsx';
import { ReviewScreen } from './review-view.tsx';
import { showMePage } from './show-me-page.tsx';
import { stagesPage } from './stages-page.tsx';

interface ReviewPageOptions extends Omit<Explorers, 'screen'> {
  readonly title: string;

  /** Where there is a store to keep puzzles in. */
  readonly practice?: (warn: (text: string) => void) => Practice;
  readonly openDrill?: (choice: DrillChoice) => void;
  readonly opensOnEndgames: boolean;
  readonly onRetry?: (() => void) | undefined;
}

const STEPS: Readonly<Record<Key, number | undefined>> = {
  left: -1,
  right: 1,
  up: -10,
  down: 10,
  pageup: -100,
  pagedown: 100,
  home: Number.NEGATIVE_INFINITY,
  end: Number.POSITIVE_INFINITY,
};

function help(canRetry: boolean): Help {
  return {
    title: 'Replay and review',
    columns: [
      [
        ['← →', 'one move back, on'],
        ['↑ ↓', 'ten moves'],
        ['PgUp PgDn', 'a hundred moves'],
        ['Home End', 'the start, the end'],
        ['j', 'jump to a move'],
        ['z', 'explore from here'],
        ['Space', 'play or pause'],
        ['+  -', 'faster, slower'],
        ['f', 'your chance, or the AI’s'],
      ],
      [
        ['n  b', 'next mistake, the one before'],
        ['t', 'next turning point'],
        ['m', 'show me the better move'],
        ['g', 'accuracy by stage'],
        ['e  k', 'endgames, practise this one'],
        ...(canRetry
          ? ([
              ['r', 'try again from here'],
              ['p', 'make puzzles of its mistakes'],
            ] as const)
          : []),
        ['Esc', 'back'],
        ['x', 'leave'],
      ],
    ],
    notes: [
      'The board is shown as it was just before the move named beside it.',
      'The chart follows the chance that is named there. Below it, i marks',
      'an inaccuracy, m a mistake and B a blunder. A reason is about the',
      '*starred* cells.',
    ],
  };
}

/** Steps through a game, while its moves are graded in the background. */
export function reviewPage(screen: Screen, opened: OpenReview, options: ReviewPageOptions): Page {
  const { game, replay, run, retry } = opened;
  const { title, solver, practice, chances } = options;
  replay.subscribe(screen.redraw);
  run.subscribe(screen.redraw);
  let message: string | undefined;
  /** What has been typed after `j`. */
  let answer: string | undefined;

  let isUntouched = true;
  void run.finished.then(({ review }) => {
    if (!isUntouched || !review?.endgames.length || !options.opensOnEndgames) return;
    showEndgames();
    screen.redraw();
  });

  function toMistake(way: 1 | -1): void {
    const { moves, status } = run.getState();
    if (replay.toMistake(moves, way)) return;
    const soFar = status === 'running' ? ' has been found so far' : '';
    message = `No ${way > 0 ? 'later' : 'earlier'} mistake${soFar}.`;
  }

  function toTurningPoint(): void {
    const points = run.getState().review?.turningPoints;
    const next = points?.find((index) => index > replay.getState().position) ?? points?.[0];
    if (next !== undefined) replay.jump(next);
    else message = points ? 'This game has no turning point.' : reviewText.notFinished();
  }

  function open(page: Page): void {
    replay.pause();
    screen.open(page);
  }

  function showMe(): void {
    const lesson = opened.lesson();
    if (lesson) open(showMePage(screen, solver, lesson));
    else message = 'There is no better move to show here.';
  }

  function showStages(): void {
    const { review, habit } = run.getState();
    if (review) open(stagesPage(screen, review, habit));
    else message = reviewText.notFinished();
  }

  function showEndgames(): void {
    const { review } = run.getState();
    if (review?.endgames.length) open(endgamesPage(screen, opened, review, practise));
    else message = review ? 'This game has no endgame.' : reviewText.notFinished();
  }

  function practise(move = replay.getState().position): void {
    const choice = opened.drillFrom(move);
    replay.pause();
    if (!choice) message = 'This move is in no endgame.';
    else if (options.openDrill) options.openDrill(choice);
    else message = `To practise it, run: ${practiceCommand(game, move)}`;
  }

  function say(text: string): void {
    message = text;
    screen.redraw();
  }

  function makePuzzles(): void {
    say(puzzleText.checking());
    if (practice) void opened.makePuzzles(practice(say)).then(say);
  }

  function tryAgain(): void {
    retry?.();
    screen.back();
    options.onRetry?.();
  }

  /** Players count moves from 1, and see each on the board that it was played on. */
  function jump(line: string): void {
    const move = /^[\d,]+$/.test(line.trim()) ? Number(line.replaceAll(',', '')) : Number.NaN;
    if (move <= game.moveCount) replay.jump(move - 1);
    else message = `Expected a move from 1 to ${formatCount(game.moveCount)}, not ${quote(line)}.`;
  }

  function type(line: string, key: Key): void {
    answer = key === 'enter' || key === 'escape' ? undefined : typeInto(line, key);
    if (key === 'enter' && line) jump(line);
  }

  const speedUp = (): void => replay.setDelay(faster(replay.getState().delay));
  const commands: Readonly<Record<Key, (() => void) | undefined>> = {
    space: () => (replay.getState().playing ? replay.pause() : replay.play()),
    j() {
      replay.pause();
      answer = '';
    },
    n: () => toMistake(1),
    b: () => toMistake(-1),
    t: toTurningPoint,
    m: showMe,
    g: showStages,
    e: showEndgames,
    k: () => practise(),
    f: chances.toggle,
    z: () => open(explorePage({ ...options, screen }, opened.explore())),
    p: practice && makePuzzles,
    r: retry && tryAgain,
    '+': speedUp,
    '=': speedUp,
    '-': () => replay.setDelay(slower(replay.getState().delay)),
    '?': () => open(helpPage(screen, help(retry !== undefined))),
    escape: screen.back,
    x: screen.quit,
  };

  return {
    press(key) {
      message = undefined;
      isUntouched = false;
      const step = STEPS[directionOf(key) ?? key];
      if (answer !== undefined) type(answer, key);
      else if (step) replay.step(step);
      else if (commands[key]) commands[key]();
      else message = 'Expected an arrow, Space, j, n, b or x. Press ? for the other keys.';
    },
    paste(text) {
      if (answer !== undefined) answer = pasteInto(answer, text) ?? answer;
    },
    view: (area) => (
      <ReviewScreen
        view={viewReview(opened, chances.getState().whose)}
        area={area}
        title={title}
        whole={game}
        replay={replay.getState()}
        progress={run.getState()}
        whose={chances.getState().whose}
        message={message}
        answer={answer}
        canRetry={retry !== undefined}
      />
    ),
    close: opened.close,
  };
}
