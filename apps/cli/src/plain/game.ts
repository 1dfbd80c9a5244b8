import { setTimeout as sleep } from 'node:timers/promises';
import {
  analyzeOptionsFor,
  type Direction,
  type Game,
  KibitzError,
  type Level,
  RULE_SETS,
} from '@kibitz/engine';
import { KEY_DIRECTIONS, parsePlacement, quote, type Solver } from '@kibitz/play';
import { isScreen, print, reportFallback, write } from '../io/output.ts';
import { hintLines } from '../text/hint.ts';
import type { Dialogue } from './dialogue.ts';
import { closingLine, positionLines } from './position.ts';

const AI_MOVES = 10;
const DEFAULT_DELAY_MS = 1000;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

export interface PlainGameOptions {
  readonly solver: Solver;
  readonly level: Level | undefined;
  readonly delay: number | undefined;
  readonly grid: boolean | undefined;
  readonly clear: boolean;
}

function argumentsOf(word: string): string[] {
  return word.toLowerCase() === 'p' ? ['INDEX', 'VALUE'] : [];
}

/** One game in plain mode, from its first board to its last line. */
export class PlainGame {
  #game: Game;
  readonly #dialogue: Dialogue;
  readonly #options: PlainGameOptions;

  constructor(game: Game, dialogue: Dialogue, options: PlainGameOptions) {
    this.#game = game;
    this.#dialogue = dialogue;
    this.#options = options;
  }

  async run(): Promise<void> {
    const { goal } = this.#game;
    await print(
      goal === null ? 'Game ends when no move is left.' : `Game ends when you reach ${goal}.`,
      ...positionLines(this.#game, this.#options.grid),
    );
    while (await this.#canGoOn()) {
      const before = this.#game;
      const prompt = `${before.moveCount + 1}. Your move: `;
      const [word, ...rest] = await this.#dialogue.ask(prompt, argumentsOf);
      if (word === undefined || word.toLowerCase() === 'x') break;
      await this.#obey(word, rest);
      this.#dialogue.tally(String(this.#game.board) !== String(before.board));
    }
    await print(closingLine(this.#game));
  }

  /** Carries a won game on where its rules allow that. */
  async #canGoOn(): Promise<boolean> {
    const { status, score, settings } = this.#game;
    if (status === 'won' && !RULE_SETS[settings.rules].endsAtGoal) {
      await print(`You win, with a score of ${score}! Play on, or leave with x.`);
      this.#game = this.#game.playOn();
    }
    return this.#game.status === 'playing';
  }

  async #obey(word: string, rest: readonly string[]): Promise<void> {
    const command = word.toLowerCase();
    if (command === 'p') return this.#place(rest);
    if (command === 'i') return this.#letAiPlay();
    if (command === 'h') return this.#hint();
    if (!/^[wasd]+$/.test(command)) {
      return print(`Expected w, a, s, d, p INDEX VALUE, h, i or x, not ${quote(word)}.`);
    }
    for (const letter of command) {
      if (!(await this.#canGoOn())) return;
      await this.#move(KEY_DIRECTIONS[letter] as Direction);
    }
  }

  async #move(direction: Direction): Promise<void> {
    const moved = this.#game.move(direction);
    const isBlocked = moved === this.#game;
    await this.#show(moved, isBlocked ? `Nothing can move ${direction}.` : undefined);
  }

  async #place([indexWord, valueWord]: readonly string[]): Promise<void> {
    try {
      const { index, value } = parsePlacement(indexWord, valueWord, this.#game.settings.size);
      await this.#show(this.#game.place(index, value));
    } catch (error) {
      if (!(error instanceof KibitzError)) throw error;
      await print(error.message);
    }
  }

  async #hint(): Promise<void> {
    const { solver, level } = this.#options;
    const options = analyzeOptionsFor(this.#game, { level, explain: true });
    const { value, fallback } = await solver.analyze(this.#game.board, options);
    await print(`Hint: ${value.best}`, ...hintLines(value));
    reportFallback(fallback);
  }

  async #letAiPlay(): Promise<void> {
    const { solver, level, delay = DEFAULT_DELAY_MS } = this.#options;
    for (let played = 0; played < AI_MOVES && this.#game.status === 'playing'; played++) {
      const { board, moveCount } = this.#game;
      const [, { value, fallback }] = await Promise.all([
        played > 0 && delay > 0 && sleep(delay),
        solver.analyze(board, analyzeOptionsFor(this.#game, { level })),
      ]);
      if (!value.best) return;
      await this.#show(
        this.#game.move(value.best),
        `${moveCount + 1}. The AI moves ${value.best}.`,
      );
      reportFallback(fallback);
    }
  }

  async #show(game: Game, heading?: string): Promise<void> {
    this.#game = game;
    if (this.#options.clear && isScreen(process.stdout)) await write(CLEAR_SCREEN);
    await print(...(heading ? [heading] : []), ...positionLines(game, this.#options.grid));
  }
}
