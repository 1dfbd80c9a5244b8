import { type Engine, type Game, KibitzError, type Reading } from '@kibitz/engine';
import type { Controller } from '../controller/types.ts';
import { messageOf } from '../model/errors.ts';
import { playable } from '../model/games.ts';
import { endgameFrom } from '../practice/endgames/endgames.ts';
import type { DrillChoice } from '../practice/types.ts';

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

/** Reads a paste or a file in any format. A bare board takes the rules of the game in play. */
export function openInput(
  engine: Pick<Engine, 'readInput' | 'newGame'>,
  controller: Controller,
  input: string | Uint8Array,
): OpenInput | { readonly problem: string } {
  let reading: Reading;
  try {
    reading = engine.readInput(input);
    playable(reading.game);
  } catch (error) {
    if (!(error instanceof KibitzError)) throw error;
    return { problem: messageOf(error) };
  }
  const { board, score } = reading.game;
  const { rules, fourRate, spawner } = controller.getState().game.settings;
  const game = reading.isBare
    ? engine.newGame({ rules, fourRate, spawner, board, score })
    : reading.game;
  return {
    game,
    assumptions: reading.assumptions,
    play: () => controller.receive(game),
    advise: () => adviseOn(controller, game),
    keep: () => controller.keep(game),
    drill: game.status === 'lost' ? undefined : endgameFrom(game),
  };
}

/** Starts advice on a copy of another game's position, by default under the rules in play. */
export function adviseOn(
  controller: Controller,
  { board, score, settings }: Pick<Game, 'board'> & Partial<Pick<Game, 'score' | 'settings'>>,
): void {
  const { rules, fourRate, spawner } = settings ?? controller.getState().game.settings;
  controller.newGame({ rules, fourRate, spawner, board, score });
  controller.setAdvising(true);
}
