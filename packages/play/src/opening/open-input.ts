import {
  type Engine,
  type Game,
  type GameOptions,
  KibitzError,
  ReadError,
  type Reading,
} from '@kibitz/engine';
import { fileText } from '../catalogue/en/files.ts';
import type { Controller } from '../controller/types.ts';
import { playable } from '../model/games.ts';
import { endgameFrom } from '../practice/endgames/endgames.ts';
import type { DrillChoice } from '../practice/types.ts';
import { formatSize } from '../words/numbers.ts';
import { describeAssumption, describeRefusal } from '../words/reading.ts';

/** What was read, and all that can be done with it. Nothing changes until one of these is called. */
export interface OpenInput {
  readonly game: Game;
  readonly problem?: undefined;
  /** What the reader had to assume, to be shown with the game. */
  readonly assumptions: readonly string[];
  /** Puts it on the board. */
  play(): Promise<void>;
  /** Starts advice on a copy of its position. */
  advise(): void;
  /** Adds it to the past games, for a review, and gives its id. */
  keep(): Promise<string>;
  /** Its position as an endgame, where a move is left. */
  readonly drill: DrillChoice | undefined;
}

export interface RefusedInput {
  readonly problem: string;
  /** Other ways to read it, for the player to choose from. */
  readonly readings: readonly { readonly label: string; readonly opened: OpenInput }[];
}

type Reader = Pick<Engine, 'readInput' | 'newGame'>;

function read(
  engine: Reader,
  input: string | Uint8Array,
  exponents = false,
): Reading | KibitzError {
  try {
    const reading = engine.readInput(input, { exponents });
    playable(reading.game);
    return reading;
  } catch (error) {
    if (!(error instanceof KibitzError)) throw error;
    return error;
  }
}

/** Reads a paste or a file in any format. A bare board takes the rules of the game in play. */
export function openInput(
  engine: Reader,
  controller: Controller,
  input: string | Uint8Array,
): OpenInput | RefusedInput {
  const reading = read(engine, input);
  if (!(reading instanceof KibitzError)) return opened(engine, controller, reading);
  const refusal = reading instanceof ReadError ? reading.refusal : undefined;
  const others =
    refusal?.kind === 'bad-cell'
      ? [read(engine, input, true)]
      : refusal?.kind === 'two-readings'
        ? refusal.boards.map((board) => read(engine, JSON.stringify(board)))
        : [];
  const readings = others.flatMap((other, at) => {
    if (other instanceof KibitzError) return [];
    const { settings, maxTile: tile } = other.game;
    const label =
      refusal?.kind === 'bad-cell'
        ? fileText.asExponents()
        : fileText.asReading({ number: at + 1, size: formatSize(settings.size), tile });
    return { label, opened: opened(engine, controller, other) };
  });
  return { problem: describeRefusal(reading), readings };
}

function opened(engine: Reader, controller: Controller, reading: Reading): OpenInput {
  const { board, score } = reading.game;
  const { rules, fourRate, spawner } = controller.getState().game.settings;
  const game = reading.isBare
    ? engine.newGame({ rules, fourRate, spawner, board, score })
    : reading.game;
  return {
    game,
    assumptions: reading.assumed.map(describeAssumption),
    play: () => controller.receive(game),
    advise: () => adviseOn(controller, reading.isBare ? { board, score } : game),
    keep: () => controller.keep(game),
    drill: game.status === 'lost' ? undefined : endgameFrom(game),
  };
}

/**
 * Starts advice on a copy of another game's position. By default its rules are those of the advice
 * under way, or else the usual ones: the last game played here says nothing of a game elsewhere.
 */
export function adviseOn(
  controller: Controller,
  {
    board,
    score,
    settings,
  }: Pick<Game, 'board'> & {
    readonly score?: number;
    readonly settings?: Pick<GameOptions, 'rules' | 'fourRate' | 'spawner'>;
  },
): void {
  const { advising, game } = controller.getState();
  const {
    rules = '2048',
    fourRate,
    spawner,
  }: GameOptions = settings ?? (advising ? game.settings : {});
  controller.newGame({ rules, fourRate, spawner, board, score });
  controller.setAdvising(true);
}
