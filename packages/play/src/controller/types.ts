import type {
  Analysis,
  Board,
  Direction,
  Game,
  GameOptions,
  GradedMove,
  Referee,
  Tile,
} from '@kibitz/engine';
import type { Saving } from '../library/saving.ts';
import type { Clock } from '../model/clock.ts';
import type { Observable } from '../model/observable.ts';
import type { BestScore, GameNotes, GameSummary, Settings } from '../model/types.ts';
import type { Exploration } from '../review/exploration.ts';
import type { Lesson } from '../review/lesson.ts';
import type { Fallback, Solver } from '../solver/types.ts';
import type { Store } from '../store/store.ts';

/** Something that the player should know. It stays until dismissed, or no longer true. */
export interface Notice {
  readonly topic:
    | 'storage'
    | 'unreachable'
    | 'damaged'
    | 'conflict'
    | 'gone'
    | 'data'
    | 'solver'
    | 'limit';
  /** Plain text, which may quote a file: never markup. */
  readonly text: string;
}

/** A move made in adviser mode, which waits for its new tile. */
export interface PendingMove {
  readonly direction: Direction;
  /** The board after the slide. */
  readonly board: Board;
}

/** A recent mistake or blunder that could not be held back in time. */
export interface Warning {
  readonly verdict: GradedMove;
  /** Its move, from 1. */
  readonly number: number;
  /** How many more mistakes came about as recently. */
  readonly others: number;
  /** The revision at which it last had news. */
  readonly since: number;
  /** For Show me. */
  readonly lesson: Lesson;
}

export interface PlayState {
  readonly game: Game;
  /** The game's name in the store, unless it is the opening one and not yet saved. */
  readonly gameId: string | undefined;
  readonly notes: GameNotes;
  /** Goes up with every change of board. */
  readonly revision: number;
  /** What made this revision. After `move` and `ai`, `game.motion()` leads from the last one. */
  readonly change: 'resume' | 'open' | 'move' | 'ai' | 'batch' | 'place' | 'undo' | 'redo' | 'goal';
  /** The record for games of this kind. Assisted games have their own. */
  readonly best: number;
  readonly settings: Settings;
  /** Every legal move of this board, compared and graded. */
  readonly hint: Analysis | undefined;
  /** Whether a hint is on its way. */
  readonly thinking: boolean;
  /** While the AI plays: how many moves it has left, which in autoplay is `Infinity`. */
  readonly aiMovesLeft: number;
  /** In adviser mode every position gets a hint, and the player supplies each new tile. */
  readonly advising: boolean;
  readonly pending: PendingMove | undefined;
  /** The live coach's verdict on the last move. */
  readonly verdict: GradedMove | undefined;
  /** The verdict on a mistake that has been held back. Only `insist` plays it. */
  readonly held: GradedMove | undefined;
  /** Whether the coach has its verdicts in time to hold a mistake back. */
  readonly canWarn: boolean;
  readonly warning: Warning | undefined;
  /** Whether nothing had been played here before this game, and it has hardly begun. */
  readonly isNewcomer: boolean;
  /** Set while a lesser evaluator stands in, for want of data. */
  readonly fallback: Fallback | undefined;
  /** Whether saving fails at present. It stays set after its notice is dismissed. */
  readonly unsaved: boolean;
  readonly notices: readonly Notice[];
}

export interface ControllerOptions {
  readonly engine: Referee;
  readonly solver: Solver;
  readonly store: Store;
  readonly clock: Clock;
  /** This app's settings until the player changes them. */
  readonly defaults?: Partial<Settings> | undefined;
  /** Settings for this run alone, such as those given by flags. */
  readonly overrides?: Partial<Settings> | undefined;
  /** Milliseconds between the moves of `playTen`. Default: 1000. */
  readonly pause?: number | undefined;
  /** Starts on this game in place of the saved one, which is kept. */
  readonly game?: Game | undefined;
  /** Lets a stored game stand for `game`, as `receive` does. */
  readonly rejoin?: boolean | undefined;
  /** The id of this window's own game, to resume in place of the one last played in any. */
  readonly resume?: string | undefined;
  /** With nothing to resume, leaves the opening game unsaved: the app will ask what to play. */
  readonly askFirst?: boolean | undefined;
}

/** Every function works unbound. Trouble with the store becomes a notice. */
export interface PastGames {
  /** Last changed first, the current game included. */
  pastGames(): Promise<readonly GameSummary[]>;
  /** Reads a past game for review or export. Undefined, with a notice, if it cannot be read. */
  loadGame(id: string): Promise<Game | undefined>;
  /** Adds a game from elsewhere to the past games, unless it is among them, and gives its id. */
  keep(game: Game): Promise<string>;
  /** Moves a game to `deletedGames` for `DAYS_KEPT`. The current one gives way to a new one. */
  deleteGame(game: GameSummary): void;
  deletedGames(): Promise<readonly GameSummary[]>;
  undeleteGame(id: string): void;
  /** Removes deleted games for good. */
  eraseGames(ids: readonly string[]): Promise<void>;
  bestScores(): readonly BestScore[];
}

/**
 * The game as both apps play it. Every function works unbound. A command with nothing to do does
 * nothing. Given bad arguments, it throws the engine's error and changes nothing. Whatever the
 * player does to the board stops the AI.
 */
export interface Controller extends Observable<PlayState>, PastGames {
  /** For the parts that load later, such as progress, so that their trouble becomes a notice too. */
  readonly saving: Saving;

  /** False where nothing moves. In adviser mode the move waits in `pending`, and a mistake in `held`. */
  move(direction: Direction): boolean;
  /** Plays the move that is held back. */
  insist(): void;
  /** Puts tiles, or 0, in cells: one for `p`, or all that an editor changed. One undo takes all. */
  place(...tiles: readonly Tile[]): void;
  /** Takes back a pending move, or else the last step, where `mayUndo`. */
  undo(): void;
  redo(): void;
  playOn(): void;

  hint(): void;
  /** The position on the board, to explore. That shows the values, so it counts as a hint. */
  explore(): Promise<Exploration>;
  /** The AI plays no move in adviser mode, where the other game deals the tiles. */
  playTen(): void;
  autoplay(): void;
  /** Stops the AI's play, and puts a hint away. Advice stays. */
  stop(): void;
  /** Stays with the game, so that advice goes on when it is resumed or reopened. */
  setAdvising(advising: boolean): void;
  /** Completes the pending move. */
  supplyTile(tile: Tile): void;

  /** Starts a game from exactly `options`, or else from `settings.choices`. The old one is kept. */
  newGame(options?: GameOptions, notes?: GameNotes): void;
  /** Plays on from a game read elsewhere, saved as a new one. The old one is kept. */
  open(game: Game): void;
  /** As `open`, but goes on with a stored game that this would only repeat: its twin, or its deal. */
  receive(game: Game): Promise<void>;
  /** Plays on from an earlier position of a game, as a new, assisted one, with its player's `skill`. */
  retry(game: Game, moveCount: number, skill?: number): void;
  /** Whether the current game would be among the past games, if another took its place. */
  wouldKeep(): boolean;
  /** Makes a game the current one, as any window last left it. False, with a notice, if it is deleted or gone. */
  reopen(id: string): Promise<boolean>;

  changeSettings(changes: Partial<Settings>): void;
  dismiss(notice: Notice): void;
  /** Resolves when everything so far has been saved, or has failed with a notice. */
  saved(): Promise<void>;
  /** Takes up what a restore or another window has done to the settings, the scores and this game. */
  refresh(): Promise<void>;
  /** Stops the AI and gives saving a last try. Nothing is left to keep the program running. */
  close(): Promise<void>;
}
