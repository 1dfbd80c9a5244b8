import type { Engine, Game } from '@kibitz/engine';
import type {
  BackgroundReviews,
  Chances,
  Controller,
  DrillChoice,
  Solver,
  Store,
} from '@kibitz/play';
import type { Screen } from './page.ts';

/** What the pages of a sitting share. */
export interface App {
  readonly screen: Screen;
  readonly engine: Engine;
  readonly controller: Controller;
  readonly store: Store;
  readonly solver: Solver;
  readonly reviewers: (game: Game) => readonly Solver[];
  readonly background: BackgroundReviews;
  readonly chances: Chances;
  /** Opens a drill over whatever is on show. */
  readonly openDrill: (choice: DrillChoice) => void;
  /** The path of a game's save, safe to print. */
  readonly fileOf: (id: string) => string;
}
