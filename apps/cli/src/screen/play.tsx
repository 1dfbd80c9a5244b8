import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Engine, type Game, type GameOptions, type Level, printable } from '@kibitz/engine';
import {
  createChances,
  DEFAULT_SETTINGS,
  type DrillChoice,
  formatCount,
  gameFileName,
  type PlayState,
  reviewInBackground,
  type Solver,
  startController,
  systemClock,
} from '@kibitz/play';
import { DEFAULT_RULES } from '../default-rules.ts';
import { print } from '../io/output.ts';
import { createFileStore } from '../store/file-store.ts';
import { kibitzHome } from '../store/home.ts';
import type { App } from './app.ts';
import { gamePage } from './game/game-page.tsx';
import { newGamePage } from './menus/new-game.tsx';
import { drillPage } from './practice/drill-page.tsx';
import { openPractice } from './practice/practice-page.ts';
import { openSitting } from './practice/sitting.ts';
import { runScreen } from './run-screen.ts';

export interface PlayScreenOptions {
  readonly engine: Engine;
  readonly solver: Solver;
  readonly reviewers: (game: Game) => readonly Solver[];
  /** Gives a thread for reviews in the background. */
  readonly spareSolver: () => Solver;
  /** The flags that were given, with the rest undefined. */
  readonly game: GameOptions;
  /** A position or a game to play on from. */
  readonly open?: Game | undefined;
  readonly startNew: boolean;
  /** Opens practice over the game, and perhaps a drill over that. */
  readonly practice?: { readonly choice: DrillChoice | undefined };
  readonly level?: Level | undefined;
  readonly delay?: number | undefined;
  readonly undo?: boolean | undefined;
}

export async function playFullScreen(options: PlayScreenOptions): Promise<void> {
  const { engine, solver, reviewers, open, level, delay, undo } = options;
  const flags = given(options.game);
  // Made first, so that bad flags are refused before anything is shown or saved.
  const flagged = open ?? engine.newGame({ rules: DEFAULT_RULES, ...flags });
  const home = kibitzHome();
  const store = createFileStore(home);
  const controller = await startController({
    engine,
    solver,
    store,
    clock: systemClock,
    defaults: { choices: { ...DEFAULT_SETTINGS.choices, rules: DEFAULT_RULES } },
    overrides: given({ level, delay, undo: undo === false ? undo : undefined }),
    pause: delay,
    game: open,
    rejoin: !options.startNew,
    askFirst: true,
  });

  const resumes = !options.startNew && suits(controller.getState(), flags, flagged);
  const asksSize = !open && !resumes && flags.size === undefined;
  if (!open && !resumes && !asksSize) controller.newGame({ rules: DEFAULT_RULES, ...flags });

  const fileOf = (id: string): string => printable(join(home, gameFileName(id)));
  const background = reviewInBackground(controller, options.spareSolver);
  await runScreen((screen) => {
    const openDrill = (choice: DrillChoice): void =>
      screen.open(drillPage(openSitting(app), choice));
    const app: App = {
      screen,
      engine,
      controller,
      store,
      solver,
      reviewers,
      background,
      chances: createChances(),
      openDrill,
      fileOf,
    };
    controller.subscribe(screen.redraw);
    screen.open(gamePage(app));
    if (options.practice) openPractice(app, options.practice.choice);
    else if (asksSize) screen.open(newGamePage(app, flags));
  }, controller.saved).finally(() => {
    background.pause();
    return controller.close();
  });
  const lines = farewell(controller.getState(), fileOf);
  if (lines.length > 0) await print(...lines);
}

/** Whether there is a saved game that the flags ask for, so that one command both starts and resumes. */
function suits({ game, change }: PlayState, flags: GameOptions, flagged: Game): boolean {
  const names = Object.keys(flags) as (keyof Game['settings'])[];
  const same = names.every((name) =>
    isDeepStrictEqual(game.settings[name], flagged.settings[name]),
  );
  return change === 'resume' && same && (names.length === 0 || game.status === 'playing');
}

function given<Options extends object>(options: Options): Partial<Options> {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Options>;
}

/** What stays on the terminal: notices not yet seen, and where the game is. */
function farewell(state: PlayState, fileOf: (id: string) => string): string[] {
  const { game, gameId, notices, unsaved } = state;
  const lines = notices.filter(({ topic }) => topic !== 'storage').map(({ text }) => text);
  const score = `Score: ${formatCount(game.score)}.`;
  if (unsaved) return [...lines, `${score} Saving failed, so the latest moves may not be kept.`];
  return gameId ? [...lines, `${score} Saved as ${fileOf(gameId)}`] : lines;
}
